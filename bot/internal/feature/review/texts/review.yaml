command.review:
  en: "Go over your current or last game"
  ja: "プレイ中、または直前のゲームを振り返ります"

picture.replay:
  one: "An animation of {count} move in {title}, from {position}"
  en: "An animation of {count} moves in {title}, from {position}"
  ja: "{title}の{count}手のアニメーション。最初の配置: {position}"
picture.chart:
  one: "A chart of the distance to the goal over {count} move, starting at {start}"
  en: "A chart of the distance to the goal over {count} moves, starting at {start}"
  ja: "{count}手の間の、完成までの残り手数のグラフ。最初は{start}手"
picture.chart_key:
  en: "In the chart, the thick line is your game and the thin one the best solution."
  ja: "グラフの太い線があなたの手順、細い線が最良の解です。"
picture.graph:
  en: "The triangle is the graph of all positions, with your path thin and red, and the shortest wide and blue."
  ja: "三角形はすべての配置を表すグラフです。細い赤線があなたの経路、太い青線が最短経路です。"

replay.game:
  one: "**Replay: {title}**, {count} move"
  en: "**Replay: {title}**, {count} moves"
  ja: "**リプレイ: {title}**（{count}手）"
replay.solution:
  one: "**Solution: {title}**, {count} move"
  en: "**Solution: {title}**, {count} moves"
  ja: "**解答: {title}**（{count}手）"
replay.sampled:
  en: "It is long, so the animation is sampled: {frames} of its {positions} positions."
  ja: "長いため、{positions}個の配置のうち{frames}個に間引いて表示しています。"

review.no_moves:
  en: "There is nothing to review yet. Make a few moves first, or ask for a `/hint`."
  ja: "まだ振り返る手がありません。何手か動かしてみましょう。`/hint` も使えます。"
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
review.line_moves:
  en: "In whole-line moves you played {lines}, and that solution has {best}."
  ja: "一列まとめて動かすのを1手と数えると、あなたは{lines}手、その解は{best}手です。"
review.chart:
  en: "**Distance to the goal, move by move**"
  ja: "**完成までの残り手数の推移**"
review.chart_sampled:
  en: "Sampled at {columns} points."
  ja: "{columns}か所を抜き出して表示しています。"
review.inexact:
  en: "Not every distance is exact: `#` marks a proved one, and `:` a quick estimate that may be much too high."
  ja: "正確でない値を含みます。`#` は証明済みの値、`:` はおおまかな見積もりで、実際はもっと少ないことがあります。"
review.stages:
  en: "**By stage** (your moves / the fewest)"
  ja: "**段階ごと**（あなたの手数 / 最少手数）"
review.stages_some:
  en: "**Stages with the most to gain** (your moves / the fewest)"
  ja: "**縮める余地の大きい段階**（あなたの手数 / 最少手数）"
review.stages_flawless:
  en: "A shortest solution works on several stages at once, so a long stage is no fault here."
  ja: "最短手順は複数の段階を同時に進めるので、長い段階があっても問題ありません。"
review.stage:
  en: "{name}: {used} / {fewest}"
  ja: "{name}: {used} / {fewest}"
review.advice:
  en: "**Next:** {text}"
  ja: "**次の課題:** {text}"
review.advice.flawless:
  en: "Every move was a best one. Try a bigger or harder game."
  ja: "すべて最善手でした。もっと大きい、または難しいゲームに挑戦しましょう。"
review.advice.on_track:
  en: "Every move so far was a best one. Carry on!"
  ja: "ここまではすべて最善手です。この調子で続けましょう。"
review.advice.method:
  en: "You followed the method well; nobody is expected to see a computer's line. To save moves, watch where the next tile is while you place this one."
  ja: "解き方どおりに上手に進められました。コンピュータの最短手順は、見えなくて当然です。さらに縮めるなら、タイルを運びながら次のタイルの位置にも目を配りましょう。"
review.advice.stage:
  en: "Practise the stage \"{name}\". It took you {used} moves, where the method takes {method}."
  ja: "「{name}」を練習しましょう。解き方どおりなら{method}手のところ、{used}手かかりました。"
review.advice.moment:
  en: "Try the costliest moment again, and name your aim before each move."
  ja: "一番損をした場面をやり直してみましょう。動かす前に、何のための手かを考えるのがコツです。"
review.advice.hints:
  en: "Play another game, and ask for just the first hint at each stage."
  ja: "もう1ゲーム、段階ごとに最初のヒントだけを見て解いてみましょう。"
review.moments:
  en: "**The costliest moments**"
  ja: "**損をした場面**"
review.short_cuts:
  en: "**For the curious: short cuts that a computer sees**"
  ja: "**参考: コンピュータが見つけた近道**"
review.moment:
  one: "**{rank}.** At move {number}: {count} extra move"
  en: "**{rank}.** At move {number}: {count} extra moves"
  ja: "**場面{rank}:** {number}手目（{count}手の遠回り）"
review.played:
  en: "Played: `{played}` · Better: {better}"
  ja: "実際の手: `{played}`・最善手: {better}"

retry.title:
  en: "**Try it again: {title}**"
  ja: "**やり直し: {title}**"
retry.start:
  one: "The goal is {count} move away. Find it."
  en: "The goal is {count} moves away. Find a move that brings it closer; any best move counts."
  ja: "完成まで最短{count}手です。完成に近づく手を見つけましょう。最善手ならどれでも正解です。"
retry.right:
  en: "**Right!** You are on a shortest path, with {count} to go."
  ja: "**正解！** 最短の道を進んでいます。あと{count}手です。"
retry.wrong:
  one: "That is {count} move longer than the shortest way. **Undo**, and try another."
  en: "That is {count} moves longer than the shortest way. **Undo**, and try another."
  ja: "最短より{count}手の遠回りです。**戻す**を押して、別の手を試しましょう。"
retry.solved:
  one: "**Solved in {count} move!** The shortest from there is {par}."
  en: "**Solved in {count} moves!** The shortest from there is {par}."
  ja: "**{count}手でクリア！** この場面からの最短は{par}手です。"
retry.unknown:
  en: "The solver could not judge that move in time."
  ja: "この手の判定は時間内に終わりませんでした。"

button.chart:
  en: "As a picture"
  ja: "図で見る"
button.distances:
  en: "Every distance"
  ja: "残り手数の一覧"
button.moments:
  en: "Costliest moments"
  ja: "損をした場面"
button.short_cuts:
  en: "Short cuts"
  ja: "近道を見る"
button.retry:
  en: "Try it again ({rank})"
  ja: "場面{rank}をやり直す"
button.lesson:
  en: "Lesson: {title}"
  ja: "レッスン: {title}"
