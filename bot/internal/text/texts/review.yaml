review.title:
  en: "**Review: {title}**"
  ja: "**振り返り: {title}**"
review.moves:
  one: "You played {count} move. {against}"
  en: "You played {count} moves. {against}"
  ja: "あなたの手数は{count}手です。{against}"
review.against:
  en: "The shortest solution has {best}."
  ja: "最短は{best}手です。"
review.against_found:
  en: "The best solution found has {best}, which may not be the shortest."
  ja: "見つかった最良の解は{best}手です（最短とは限りません）。"
review.left:
  en: "From here it takes {count} more."
  ja: "ここから最短であと{count}手です。"
review.left_found:
  en: "From here it takes at most {count} more."
  ja: "ここから{count}手以内で完成できます。"
review.taps:
  en: "In whole-line moves, where one tap slides several tiles, that is {count}."
  ja: "複数枚をまとめて動かすのを1手と数えると、{count}手です。"
review.taps_fewest:
  en: "In whole-line moves, where one tap slides several tiles, that is {count}; the fewest is {fewest}."
  ja: "複数枚をまとめて動かすのを1手と数えると{count}手で、その数え方での最短は{fewest}手です。"

review.stages:
  en: "**By stage** (you / the method / the fewest)"
  ja: "**段階ごとの手数**（あなた / 基本手順 / 最短）"
review.stages_some:
  en: "**Stages with the most to gain** (you / the method / the fewest)"
  ja: "**縮める余地の大きい段階**（あなた / 基本手順 / 最短）"
review.stage:
  en: "{name}: {used} / {method} / {fewest}"
  ja: "{name}: {used} / {method} / {fewest}"
review.stage_ahead:
  en: "{score} (and later tiles too)"
  ja: "{score}（先のタイルもそろえています）"
review.order.rows:
  en: "You went by **rows**, from the top."
  ja: "上から**行ごと**にそろえています。"
review.order.columns:
  en: "You went by **columns**, from the left. That is as sound as rows, and is scored as such."
  ja: "左から**列ごと**にそろえています。行ごとと同じく正しい順番なので、その順で採点しました。"
review.order.fringe:
  en: "You went by **fringe**: rows and columns in turn. That is as sound as rows, and is scored as such."
  ja: "行と列を交互にそろえる**フリンジ**の順です。行ごとと同じく正しい順番なので、その順で採点しました。"
review.order.none:
  en: "These moves work on many tiles at once, and not by rows, columns or fringe, so no stage is scored."
  ja: "行や列ごとではなく、多くのタイルを同時に進める手順なので、段階ごとの採点はしていません。"

review.advice:
  en: "**Advice:** {text}"
  ja: "**アドバイス:** {text}"
review.advice.flawless:
  en: "Every move was a best one. Try a bigger or harder game."
  ja: "すべて最善手でした。もっと大きい、または難しいゲームに挑戦しましょう。"
review.advice.on_track:
  en: "Every move so far was a best one. Carry on!"
  ja: "ここまではすべて最善手です。この調子で続けましょう。"
review.advice.method:
  en: "You followed the method well; nobody is expected to see a computer's line. To save moves, watch where the next tile is while you place this one."
  ja: "基本手順どおりに上手に進められました。コンピュータの最短手順は、見えなくて当然です。さらに縮めるなら、タイルを運びながら次のタイルの位置にも目を配りましょう。"
review.advice.stage:
  one: "You lost most in the stage \"{name}\": {count} move more than the method."
  en: "You lost most in the stage \"{name}\": {count} moves more than the method."
  ja: "一番損をしたのは「{name}」です。基本手順より{count}手多くかかっています。"
review.advice.open:
  one: "The stage \"{name}\" has gone off course. From where you are, the method finishes it in {count} move."
  en: "The stage \"{name}\" has gone off course. From where you are, the method finishes it in {count} moves."
  ja: "「{name}」で遠回りをしています。今の盤面からなら、基本手順であと{count}手です。"
review.advice.overshot:
  en: "The puzzle was solved after move {number}. Leave out the moves after it."
  ja: "{number}手目ですでに完成しています。そのあとの手は省きましょう。"
review.advice.loop:
  en: "You went round in a loop. When a board comes back, stop and name your aim before you move again."
  ja: "同じところをぐるぐる回っていました。見覚えのある盤面に戻ったら、手を止めて、次に何をしたいのかを考えましょう。"
review.advice.moment:
  en: "Look at the costliest moment again, and name your aim before each move."
  ja: "一番損をした場面を見直しましょう。動かす前に、何のための手かを考えるのがコツです。"

review.moments:
  en: "**The costliest moments**"
  ja: "**損をした場面**"
review.moment:
  one: "**{rank}.** At move {number}: {count} extra move"
  en: "**{rank}.** At move {number}: {count} extra moves"
  ja: "**場面{rank}:** {number}手目（{count}手の遠回り）"
review.moment.stage:
  one: "**{rank}.** {name}, from move {number}: {count} extra move"
  en: "**{rank}.** {name}, from move {number}: {count} extra moves"
  ja: "**場面{rank}:** {number}手目からの「{name}」（{count}手の遠回り）"
review.moment.open:
  one: "**{rank}.** {name}, from move {number}: off course after {count} move"
  en: "**{rank}.** {name}, from move {number}: not finished after {count} moves"
  ja: "**場面{rank}:** {number}手目からの「{name}」（{count}手動かして、まだ途中）"
review.moment.loop:
  en: "**{rank}.** A loop from move {number}: in {count} moves you came back to this board {laps}"
  ja: "**場面{rank}:** {number}手目からのループ（{count}手の間に、この盤面へ{laps}戻りました）"
review.laps:
  one: "once"
  en: "{count} times"
  ja: "{count}回"
review.played:
  en: "Played: `{moves}`"
  ja: "実際の手: `{moves}`"
review.better:
  en: "Better: `{moves}`"
  ja: "最短の手順: `{moves}`"
review.by_method:
  en: "The method: `{moves}`"
  ja: "基本手順: `{moves}`"

review.cuts:
  en: "**Stretches that could have been shorter**"
  ja: "**もっと短くできた区間**"
review.cut:
  en: "Moves {first}–{last}: `{played}` → `{instead}` saves {count}"
  ja: "{first}〜{last}手目: `{played}` → `{instead}`（{count}手短縮）"
review.cut.needless:
  en: "Moves {first}–{last}: `{played}` changes nothing, so leaving it out saves {count}"
  ja: "{first}〜{last}手目: `{played}` は元に戻るだけなので省けます（{count}手短縮）"
review.cuts_more:
  en: "Other stretches would save {count} more."
  ja: "ほかの区間でも、合わせて{count}手縮められます。"

review.unreadable:
  en: "I cannot review those moves."
  ja: "その手順は振り返れませんでした。"
review.empty:
  en: "There is no move to review: the input is empty."
  ja: "入力が空なので、振り返る手順がありません。"
review.source:
  en: "That looks like the program itself. Run it, and give me what it prints."
  ja: "プログラムそのもののようです。実行して、出力されたものを渡してください。"
review.read_so:
  en: "This review goes by that reading."
  ja: "ここでは、その読み方で振り返ります。"
review.other_goal:
  en: "The moves end at {goal}, so I took that for your goal."
  ja: "手順が{goal}で終わっているので、それをゴールとみなしました。"
review.last_run:
  en: "The output holds {runs} runs. The earlier ones each carry their tower; this is the last."
  ja: "出力には{runs}回分の実行結果があります。最後の1回を調べました（それより前は、どれも塔を運び終えています）。"
review.read_as:
  en: "- {puzzle}: {reason}"
  ja: "- {puzzle}: {reason}"
review.needs_position:
  en: "For {puzzle} the moves do not tell where they start. Give the `position` too."
  ja: "{puzzle}は、手順だけでは最初の盤面がわかりません。`position` も指定してください。"
review.no_goal:
  en: "{puzzle} takes no other goal."
  ja: "{puzzle}には、別のゴールを指定できません。"
review.reached:
  en: "The moves are legal, and reach the goal."
  ja: "すべてルールどおりの手で、ゴールに着いています。"
review.unfinished:
  en: "The moves are legal, but do not reach the goal. They end here:"
  ja: "すべてルールどおりの手ですが、ゴールには着いていません。最後の盤面はこちらです。"
review.illegal:
  en: "**Move {number}, {move}, is not legal.**"
  ja: "**{number}手目の {move} はルール違反です。**"
review.board_before:
  en: "The board just before it:"
  ja: "その直前の盤面です。"
review.slip:
  en: "**The likely cause:** {slip}"
  ja: "**考えられる原因:** {slip}"

review.program:
  en: "**Checked: {title}**"
  ja: "**手順のチェック: {title}**"
review.program.legal:
  one: "**Legal:** yes, its {count} move."
  en: "**Legal:** yes, all {count} moves."
  ja: "**ルール:** {count}手すべて守られています。"
review.program.complete:
  en: "**Complete:** yes, the whole tower ends on peg {peg}."
  ja: "**完成:** 塔全体が柱{peg}へ移りました。"
review.program.incomplete:
  en: "**Complete:** no. The moves end before the whole tower is on another peg."
  ja: "**完成:** していません。塔全体がほかの柱へ移る前に、手順が終わっています。"
review.program.shortest:
  en: "**Shortest:** yes."
  ja: "**手数:** 最短です。"
review.program.best_known:
  en: "**Shortest:** as short as the best that is known, which nobody has proved shortest."
  ja: "**手数:** 知られている最良の解に並びます（最短かどうかは証明されていません）。"
review.program.longer:
  en: "**Shortest:** no. It can be done in {best}, which is {count} fewer."
  ja: "**手数:** 最短ではありません。{count}手少ない{best}手で移せます。"
review.program.other_peg:
  en: "That is not the last peg, which is the usual goal. If you meant that one, exchange the target and the spare peg where you start the recursion; in a loop, turn disk 1 the other way round."
  ja: "通常のゴールは右端の柱です。そこへ移すつもりなら、最初の呼び出しで移動先と作業用の柱を入れ替えましょう。繰り返しで書いた場合は、円盤1を回す向きを逆にします。"
review.solution:
  en: "A shortest solution:"
  ja: "最短手順の例:"
review.solution_found:
  en: "The best solution found:"
  ja: "見つかった最良の手順:"
review.no_rule:
  en: "{puzzle} has no rules to choose from."
  ja: "{puzzle}には、選べるルールがありません。"
review.waiting:
  en: "Type or paste the moves, then press Ctrl+D (on Windows, Ctrl+Z and Enter)."
  ja: "手順を入力するか貼り付けて、Ctrl+D を押してください（Windows では Ctrl+Z のあと Enter）。"
