track.tiles:
  en: "Solving tiles"
  ja: "15パズルの解き方"
track.solvability:
  en: "Solvability"
  ja: "解ける盤面・解けない盤面"

slide.solvable:
  en: "Solvable"
  ja: "解ける"
slide.unsolvable:
  en: "Unsolvable"
  ja: "解けない"

slide.watch.sideways:
  en: "A sideways move keeps the reading order."
  ja: "左右の移動では、読む順番は変わりません。"
slide.watch.passed:
  en: "In reading order, {tile} jumped past {tiles}. Each of those pairs is now the other way round."
  ja: "読む順番で、{tile}が{tiles}を飛び越しました。それぞれとの前後が入れ替わります。"
slide.watch.even-width:
  en: "Inversions: {inversions}\nBlank's row from the bottom: {row}\nSum: `{sum}`, **{parity}**"
  ja: "逆転: {inversions}\n空きマスの行（下から）: {row}\n合計: `{sum}`（**{parity}**）"
slide.watch.odd-width:
  en: "Inversions: {inversions}, **{parity}**\nBlank's row from the bottom: {row} (does not count here)"
  ja: "逆転: {inversions}（**{parity}**）\n空きマスの行（下から）: {row}（この盤では数えません）"
slide.watch.manhattan:
  en: "Manhattan distance: {estimate}"
  ja: "マンハッタン距離: {estimate}"

slide.quiz.solvable:
  en: "Can this board be solved?"
  ja: "この盤面は解けるでしょうか？"
slide.quiz.inversions:
  en: "How many inversions does this board have? Count the pairs with the larger number first, reading row by row."
  ja: "この盤面の逆転はいくつでしょう？上の行から順に読んで、大きい数が先に来るペアを数えてください。"
slide.quiz.fewest:
  en: "What are the fewest moves that solve this board, one tile at a time?"
  ja: "1枚ずつ動かすとき、この盤面は最短何手で解けるでしょう？"
slide.quiz.fewest.why:
  en: "Count each tile's squares from home: {away}. A move takes one tile one square, so it needs at least {count}. `{moves}` does it in **{count}**."
  ja: "正しい位置までのマス数は、{away}です。1手では1枚が1マスしか進まないので、少なくとも{count}手かかります。`{moves}` の順なら、ちょうど**{count}手**で解けます。"
slide.quiz.fewest.tile:
  en: "{tile} needs {count}"
  ja: "{tile}が{count}マス"
slide.quiz.move:
  en: "Which tile begins a shortest solution?"
  ja: "最短で解くには、最初にどのタイルを動かせばよいでしょう？"
slide.quiz.move.best:
  en: "- **{tile}** gets nearer to its home, and so does every tile after it: `{moves}`, {count} moves."
  ja: "- **{tile}** なら、その後も毎手タイルが正しい位置に近づきます。`{moves}` の{count}手です。"
slide.quiz.move.away:
  en: "- {tile} goes away from its home: {count} moves at best."
  ja: "- {tile}は正しい位置から遠ざかるので、最短でも{count}手になります。"
slide.quiz.move.blocked:
  en: "- {tile} gets nearer to its home, but a tile has to step back later: {count} moves at best."
  ja: "- {tile}は正しい位置に近づきますが、あとでどれかを遠ざけることになり、最短でも{count}手になります。"
