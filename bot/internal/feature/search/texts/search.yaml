command.search:
  en: "Run search algorithms and compare them"
  ja: "探索アルゴリズムを実行して比べます"
command.search.algorithm:
  en: "Look at one of them closely"
  ja: "詳しく見るアルゴリズム"

lab.title:
  en: "**Search: {title}**"
  ja: "**探索: {title}**"
lab.columns:
  en: "visited: states taken up. frontier: the most that waited at once, or lay on the path. length: moves in the path found."
  ja: "visited は調べた状態の数、frontier は同時に保持した候補（または経路）の最大数、length は見つけた経路の手数です。"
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

button.to_lesson:
  en: "Back to the lesson"
  ja: "レッスンに戻る"
button.compare:
  en: "Compare all"
  ja: "すべて比べる"
