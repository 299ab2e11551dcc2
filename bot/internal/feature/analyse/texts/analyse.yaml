command.solve:
  en: "Show a whole solution"
  ja: "解答を最後まで表示します"
command.solvable:
  en: "Tell whether a sliding board can be solved, and why"
  ja: "スライドパズルが解けるかどうかを、理由とともに判定します"
command.solvable.board:
  en: "Such as 1 2 3/4 5 6/8 7 0, where 0 is the blank (your game if left out)"
  ja: "例: 1 2 3/4 5 6/8 7 0（0は空き。省略するとプレイ中の盤面）"
command.solvable.goal:
  en: "Another goal, such as 1 2 3/8 0 4/7 6 5"
  ja: "通常とは別のゴール。例: 1 2 3/8 0 4/7 6 5"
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

steps.title:
  en: "**Step {number} of {steps}: {name}**"
  ja: "**手順 {number}/{steps}: {name}**"
steps.moves:
  one: "Play `{moves}` to reach:"
  en: "Play these {count} moves, `{moves}`, to reach:"
  ja: "`{moves}` の{count}手で、こうなります。"

solvable.needs_board:
  en: "You have no sliding game, so give a board, as in `/solvable board:{example}`."
  ja: "スライドパズルをプレイしていないので、`/solvable board:{example}` のように盤面を指定してください。"
solvable.other_goal:
  en: "Games always use the usual goal, so there is no game for this one."
  ja: "ゲームは通常のゴールでのみ遊べます。このゴールでは遊べません。"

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
