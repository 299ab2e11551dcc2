learn.title:
  en: "**The course**\nShort lessons, each with something to try. Start at the top, or pick a track."
  ja: "**レッスン**\n手を動かしながら学べる短いレッスンです。最初から順に進めても、好きなコースを選んでもかまいません。"
learn.track:
  en: "{name}: {done} of {lessons} done"
  ja: "{name}: {done}/{lessons} 完了"
learn.entry:
  en: "**{number}** {title}"
  ja: "**{number}** {title}"
learn.entry_done:
  en: "**{number}** {title} (done)"
  ja: "**{number}** {title}（完了）"
learn.heading:
  en: "**{title}** ({number}/{pages})"
  ja: "**{title}**（{number}/{pages}）"
learn.example:
  en: "After `{moves}`:"
  ja: "`{moves}` と動かすと:"
learn.right:
  en: "**Right!** {why}"
  ja: "**正解！** {why}"
learn.wrong:
  en: "**Not quite.** {why}"
  ja: "**残念。** {why}"
learn.unfinished:
  en: "That was the last page of **{title}**. To finish the lesson, do the exercise on page {number}."
  ja: "**{title}**はここまでです。{number}ページ目の課題を終えると、レッスン完了になります。"
learn.finished:
  en: "**Lesson done: {title}**"
  ja: "**レッスン完了: {title}**"
learn.next:
  en: "Next up: {title}"
  ja: "次は「{title}」です。"
learn.progress:
  en: "Lessons done: {done} of {lessons}"
  ja: "完了したレッスン: {done}/{lessons}"
practice.par:
  en: "Par: {par}"
  ja: "目安: {par}手"
practice.done:
  en: "**Done!**"
  ja: "**できました！**"
practice.made_par:
  one: "**Done in {count} move,** within the par of {par}!"
  en: "**Done in {count} moves,** within the par of {par}!"
  ja: "**{count}手でできました！** 目安の{par}手以内です。"
practice.over_par:
  en: "**Done in {count} moves.** The par is {par}; hints show how."
  ja: "**{count}手でできました。** 目安は{par}手です。ヒントで手順を確認できます。"
practice.not_shortest:
  en: "Solved in {moves} moves, but it can be done in {par}. Try it again; hints are allowed."
  ja: "{moves}手で解けましたが、{par}手でも解けます。もう一度挑戦しましょう。ヒントを使ってもかまいません。"

quiz.title:
  en: "**Quiz: {topic}**"
  ja: "**クイズ: {topic}**"
quiz.topic.solvable:
  en: "Solvable or not"
  ja: "解けるかどうか"
quiz.topic.inversions:
  en: "Counting inversions"
  ja: "逆転の数"
quiz.topic.fewest:
  en: "The fewest moves"
  ja: "最短手数"
quiz.topic.move:
  en: "The best next move"
  ja: "次の最善手"
quiz.topic.search:
  en: "Search algorithms"
  ja: "探索アルゴリズム"
quiz.right:
  en: "**Right:** {picked}"
  ja: "**正解！** {picked}"
quiz.wrong:
  en: "**Not quite.** You chose: {picked}. The answer: {right}."
  ja: "**残念。** 選んだのは「{picked}」、正解は「{right}」です。"
quiz.gone:
  en: "That question is no longer kept. Here is another:"
  ja: "その問題はもう保存されていません。別の問題をどうぞ。"
quiz.search.sure:
  en: "Every move costs the same, and there is time and memory enough. Which of these is sure to find a shortest path?"
  ja: "どの手もコストは同じで、時間とメモリは十分にあるとします。必ず最短経路を見つけるのはどれでしょう？"
quiz.search.unsure:
  en: "Every move costs the same, and any heuristic never overestimates. Which of these may return a path that is not the shortest?"
  ja: "どの手もコストは同じで、ヒューリスティックは過大評価しないものとします。最短でない経路を答えることがあるのはどれでしょう？"

lab.title:
  en: "**Search: {title}**"
  ja: "**探索: {title}**"
lab.columns:
  en: "visited: states taken up. frontier: the most that waited at once, or lay on the path. length: moves in the path found."
  ja: "visited は調べた状態の数、frontier は同時に保持した候補（または経路）の最大数、length は見つけた経路の手数です。"
lab.about:
  en: "**{name}:** {text}"
  ja: "**{name}:** {text}"
lab.brute:
  en: "Brute force"
  ja: "ブルートフォース"
lab.brute.about:
  en: "Tries sequences of up to {length} moves in order, remembering nothing, and takes the first that works. That need not be the shortest."
  ja: "{length}手までの手順を、何も覚えずに片端から試し、最初に解けたものを答えます。最短とは限りません。"
lab.bfs:
  en: "Breadth-first"
  ja: "幅優先探索"
lab.bfs.about:
  en: "Visits all states one move away, then two, and so on. So the first path found is a shortest one, but it must remember every state."
  ja: "1手先、2手先と、近い状態から順にすべて調べます。最初に見つかる経路が最短ですが、すべての状態を覚えておく必要があります。"
lab.dfs:
  en: "Depth-first"
  ja: "深さ優先探索"
lab.dfs.about:
  en: "Follows one path through new states as far as it goes, and backs up only when stuck. The path it finds may be very long."
  ja: "まだ見ていない状態へ行けるところまで進み、行き止まりで引き返します。見つかる経路はとても長いことがあります。"
lab.iddfs:
  en: "Iterative deepening"
  ja: "反復深化"
lab.iddfs.about:
  en: "Searches depth-first to depth 1, then 2, and so on. It finds a shortest path with little memory, but visits states many times."
  ja: "深さの上限を1、2、…と増やしながら深さ優先探索を繰り返します。少ないメモリで最短経路が見つかりますが、同じ状態を何度も調べます。"
lab.astar:
  en: "A*"
  ja: "A*"
lab.astar.about:
  en: "Takes the state with the least moves made plus moves estimated. As the estimate is never too high, the path is a shortest one."
  ja: "「ここまでの手数＋残りの見積もり」が最小の状態から調べます。見積もりが過大でないので、最短経路が見つかります。"
lab.idastar:
  en: "IDA*"
  ja: "IDA*"
lab.idastar.about:
  en: "Deepens a bound on moves made plus moves estimated. It finds a shortest path, and remembers only the path it is on."
  ja: "「ここまでの手数＋残りの見積もり」の上限を増やしながら探索します。いまの経路を覚えるだけで、最短経路が見つかります。"
lab.shortest:
  one: "{count} move, sure to be shortest"
  en: "{count} moves, sure to be shortest"
  ja: "{count}手。必ず最短です"
lab.lucky:
  one: "{count} move, shortest by luck"
  en: "{count} moves, shortest by luck"
  ja: "{count}手。たまたま最短でした"
lab.longer:
  en: "{count} moves, where the shortest is {shortest}"
  ja: "{count}手。最短は{shortest}手です"
lab.unsure:
  en: "{count} moves, which may not be the shortest"
  ja: "{count}手。最短とは限りません"
lab.ending.states:
  en: "used up its states, at depth {depth}"
  ja: "深さ{depth}で、状態数の上限に達しました"
lab.ending.time:
  en: "ran out of time, at depth {depth}"
  ja: "深さ{depth}で、時間切れになりました"
lab.ending.memory:
  en: "ran out of memory, at depth {depth}"
  ja: "深さ{depth}で、メモリの上限に達しました"
lab.ending.exhausted:
  en: "visited every state in reach, and none is the goal"
  ja: "行ける状態をすべて調べましたが、ゴールはありませんでした"
lab.ending.too_short:
  en: "no sequence of up to {length} moves works"
  ja: "{length}手以内の手順では解けませんでした"
lab.ran_out:
  en: "Running out is a result too: each extra move multiplies the states to look at. Remembering states, and a good estimate, cut that down."
  ja: "上限に達するのも大事な結果です。1手深くなるごとに、調べる状態は何倍にも増えます（組合せ爆発）。状態を覚えたり、よい見積もりを使ったりすると、それを抑えられます。"
lab.unsolvable:
  en: "This position is unsolvable, so no search can succeed. `/solvable` proves that without one."
  ja: "この配置は解けないので、どの探索も成功しません。`/solvable` なら探索せずに判定できます。"
lab.heuristic:
  en: "The estimate is {name}: here {estimate}."
  ja: "見積もりは「{name}」で、この配置では{estimate}です。"
lab.budget:
  en: "Each run may use {states} states, {seconds} s and {megabytes} MB."
  ja: "1回の探索の上限は、{states}状態・{seconds}秒・{megabytes}MBです。"
lab.tree:
  en: "**The top of the tree** (each move, and # its turn to be visited)"
  ja: "**探索木の最初の数段**（各行は動かした手、# は調べた順番）"
lab.depths:
  en: "States at depth 0, 1, 2 and on: `{counts}`"
  ja: "深さ0、1、2、…の状態数: `{counts}`"
lab.last_round:
  en: "The tree and these counts are from the last round."
  ja: "木と状態数は、最後の繰り返しのものです。"
lab.taken:
  en: "The search lab runs one search at a time, and is in use. Please try again in a few seconds."
  ja: "探索は一度に1つずつ実行しています。数秒後にもう一度お試しください。"
