command.solve:
  en: "Show a whole solution"
  ja: "解答を最後まで表示します"
command.solve.metric:
  en: "What counts as one move on a sliding board (a single tile if left out)"
  ja: "スライドパズルで何を1手と数えるか（省略すると1枚ずつ）"
solve.metric.single:
  en: "single: each tile is a move"
  ja: "1枚ずつ（タイル1枚で1手）"
solve.metric.line:
  en: "line: a push of several tiles is one move"
  ja: "まとめて（複数枚をまとめて動かしても1手）"
command.solve.all:
  en: "Count a sliding board's shortest solutions, and list up to 100"
  ja: "スライドパズルの最短の解を数え、100通りまで表示します"
command.solve_message:
  en: "Solve this puzzle"
  ja: "このパズルを解く"
option.file:
  en: "A text, CSV or JSON file of up to 100 boards (at most 2 MB)"
  ja: "盤面を100個まで書いたテキスト、CSV、JSONのファイル（2MBまで）"
command.solvable:
  en: "Tell whether a sliding board can be solved, and why"
  ja: "スライドパズルが解けるかどうかを、理由とともに判定します"
command.solvable.board:
  en: "Such as 1 2 3/4 5 6/8 7 0, where 0 is the blank (your game if left out)"
  ja: "例: 1 2 3/4 5 6/8 7 0（0は空き。省略するとプレイ中の盤面）"
command.count:
  en: "Count the moves that a Tower of Hanoi takes"
  ja: "ハノイの塔に必要な手数を計算します"
command.count.disks:
  en: "How many disks, up to 1,000"
  ja: "円盤の枚数（1,000枚まで）"

solve.title:
  en: "**Solution: {title}**"
  ja: "**解答: {title}**"
solve.solved:
  en: "This position is solved already. Start a game here:"
  ja: "この盤面はすでに完成しています。ゲームを始めるならこちらからどうぞ。"
solve.crowded:
  en: "The solver is busy, so this solution comes from the method."
  ja: "探索が混み合っているため、基本手順に沿った解答を示します。"
solve.shortest:
  one: "**Shortest: {count} move** (proved)"
  en: "**Shortest: {count} moves** (proved)"
  ja: "**最短: {count}手**（証明済み）"
solve.found:
  en: "**Best found: {count} moves.** It may not be the shortest, which is at least {least}."
  ja: "**見つかった最良の解: {count}手。** 最短とは限りません（{least}手以上は必要です）。"
solve.method:
  one: "**By the method: {count} move**"
  en: "**By the method: {count} moves**"
  ja: "**基本手順なら: {count}手**"
solve.stages:
  en: "**Its stages**"
  ja: "**段階ごとの内訳**"
solve.stage:
  one: "{name} ({count} move)"
  en: "{name} ({count} moves)"
  ja: "{name}（{count}手）"
solve.attached:
  en: "The whole solution, with its stages, is in the file."
  ja: "解答の全体と段階ごとの手順は、添付ファイルにあります。"
solve.cannot_attach:
  en: "The rest needs a file, which the bot may not attach here. **Step by step** shows every move."
  ja: "ここではファイルを添付できないため、続きは**順番に見る**でご覧ください。"
solve.attached_all:
  en: "The file lists {count} of them."
  ja: "そのうち{count}通りを添付ファイルに載せました。"
solve.as_directions:
  en: "As directions: {moves}"
  ja: "タイルを動かす向きで書くと: {moves}"
solve.as_tiles:
  en: "As tiles: {moves}"
  ja: "タイルの番号で書くと: {moves}"
solve.line_moves:
  en: "If a push of several tiles counts as one move, this solution takes {count}. `metric:line` looks for the fewest."
  ja: "複数枚をまとめて動かすのを1手と数えると、この解は{count}手です。その数え方での最短は `metric:line` で探せます。"
solve.preparing:
  en: "The tables for a proof are being built. Ask again in a few seconds."
  ja: "最短かどうかを確かめるためのテーブルを作成中です。数秒後にもう一度お試しください。"
solve.all_is_single:
  en: "`all` counts solutions in single tiles, so it does not go with `metric:line`. Leave one of them out."
  ja: "`all` は1枚ずつ数えたときの最短の解を数えるため、`metric:line` とは一緒に使えません。どちらかを外してください。"
solve.not_in_message:
  en: "I found no board in that message. You can paste one here."
  ja: "このメッセージには盤面が見つかりませんでした。盤面を貼り付けることもできます。"

list.title:
  one: "**1 position**"
  en: "**{count} positions**"
  ja: "**{count}個の盤面**"
list.more:
  en: "I answer the first {most}. `bot solve` and `bot check`, on a computer, take any number."
  ja: "最初の{most}個だけに答えます。パソコンで使う `bot solve` と `bot check` なら、いくつでも扱えます。"
list.try_goal:
  en: "Books and courses differ in their goal. If yours is another, ask again with `goal:{goal}`."
  ja: "ゴールは本や授業によって異なります。ゴールが違う場合は、`goal:{goal}` を付けてもう一度お試しください。"
list.answer:
  en: "`{position}`: {result}"
  ja: "`{position}`: {result}"
list.fault:
  en: "Line {line}: {reason}"
  ja: "{line}行目: {reason}"
list.solvable:
  en: "solvable"
  ja: "解けます"
list.unsolvable:
  en: "**unsolvable**"
  ja: "**解けません**"
list.other_goal:
  en: "**unsolvable**, but it can reach {goal}"
  ja: "**解けません**（{goal}になら到達できます）"
list.moves:
  one: "1 move, shortest"
  en: "{count} moves, shortest"
  ja: "{count}手（最短）"
list.moves.unproved:
  en: "{count} moves, not proved shortest"
  ja: "{count}手（最短とは限りません）"
list.lines:
  one: "1 whole-line move, fewest"
  en: "{count} whole-line moves, fewest"
  ja: "複数枚をまとめて{count}手（最短）"
list.lines.unproved:
  en: "{count} whole-line moves, not proved fewest"
  ja: "複数枚をまとめて{count}手（最短とは限りません）"
list.no_time:
  en: "time ran out; ask for this one alone"
  ja: "時間切れです。この盤面だけで、もう一度お試しください"
list.attached:
  en: "All the answers are in the file."
  ja: "すべての結果は添付ファイルにあります。"
list.cut:
  en: "The rest needs a file, which the bot may not attach here."
  ja: "ここではファイルを添付できないため、続きは表示できません。"

steps.title:
  en: "**Step {number} of {steps}: {name}**"
  ja: "**手順 {number}/{steps}: {name}**"
steps.moves:
  one: "Play `{moves}` to reach:"
  en: "Play these {count} moves, `{moves}`, to reach:"
  ja: "`{moves}` の{count}手で、こうなります。"
steps.moves.both:
  one: "Play `{moves}` (as a direction, `{directions}`) to reach:"
  en: "Play these {count} moves, `{moves}` (as directions, `{directions}`), to reach:"
  ja: "`{moves}`（向きでは `{directions}`）の{count}手で、こうなります。"

solvable.needs_board:
  en: "You have no sliding game, so give a board, as in `/solvable board:{example}`."
  ja: "スライドパズルをプレイしていないので、`/solvable board:{example}` のように盤面を指定してください。"

button.play_board:
  en: "Play this board"
  ja: "この盤面で遊ぶ"
button.example:
  en: "Show an example"
  ja: "例を見る"
button.steps:
  en: "Step by step"
  ja: "順番に見る"
button.animate:
  en: "Animate"
  ja: "動画で見る"
