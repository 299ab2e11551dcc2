track.hanoi:
  en: "Tower of Hanoi"
  ja: "ハノイの塔"
track.search:
  en: "Search"
  ja: "探索"

hanoi.stack:
  en: "**Call stack**"
  ja: "**コールスタック**"
hanoi.stack.back:
  en: "That went a step backwards, so the **call stack** is as it was before:"
  ja: "1手戻ったので、**コールスタック**も1つ前の状態です。"
hanoi.stack.clear:
  en: "{depth}`move({disk}, {from}→{to})` is in step 1: {smaller} to {spare}"
  ja: "{depth}`move({disk}, {from}→{to})` 手順1の途中: {smaller}を{spare}へ"
hanoi.stack.move:
  en: "{depth}`move({disk}, {from}→{to})` is at step 2: **play {from}→{to}**"
  ja: "{depth}`move({disk}, {from}→{to})` 手順2: **{from}→{to}と動かす**"
hanoi.stack.rebuild:
  en: "{depth}`move({disk}, {from}→{to})` is in step 3: {smaller} to {to}"
  ja: "{depth}`move({disk}, {from}→{to})` 手順3の途中: {smaller}を{to}へ"
hanoi.stack.off:
  en: "The recursion never passes this position, so it has no call stack here. Move back, or go on with the same idea:"
  ja: "再帰の手順はこの盤面を通らないので、対応するコールスタックはありません。戻ってもよいですし、同じ考え方で先へ進むこともできます。"
hanoi.stack.done:
  en: "Every job is done, and the stack is empty."
  ja: "すべての呼び出しが終わり、スタックは空になりました。"

hanoi.watch.blocked:
  en: "Disk {disk} cannot go to C yet: first {smaller} must be on {spare}."
  ja: "円盤{disk}はまだCへ動かせません。先に{smaller}を{spare}へ集める必要があります。"
hanoi.watch.free:
  en: "With {smaller} on {spare}, disk {disk} can go to C."
  ja: "{smaller}が{spare}に集まったので、円盤{disk}をCへ動かせます。"
hanoi.watch.moved:
  en: "Disk {disk} has moved. Look at {spare}: it holds {smaller}, the whole smaller tower. There was no other place for it."
  ja: "円盤{disk}が動きました。このとき{smaller}は、塔のまま{spare}にあります。ほかに置ける場所はありません。"
hanoi.watch.home:
  en: "Disk {disk} is home. What is left is the smaller puzzle: bring {smaller} to {spare}."
  ja: "円盤{disk}はゴールに着きました。残るのは、{smaller}を{spare}へ運ぶという1枚少ない問題です。"
hanoi.watch.state:
  en: "The state `{state}` has {count} operators:"
  ja: "状態 `{state}` で使える操作は{count}つです。"
hanoi.watch.operator:
  en: "- {from}→{to} leads to `{state}`"
  ja: "- {from}→{to} で `{state}` へ"

hanoi.quiz.move:
  en: "Tower of Hanoi: all disks must reach C. Which move begins the shortest solution?"
  ja: "ハノイの塔です。すべての円盤をCへ運びます。最短で解くには、次にどう動かしますか？"
hanoi.quiz.distance:
  en: "Tower of Hanoi: at best, how many moves bring all disks to C from here?"
  ja: "ハノイの塔です。この盤面からすべての円盤をCへ運ぶには、最短で何手かかりますか？"
hanoi.quiz.tower.classic:
  en: "Tower of Hanoi on three pegs: at best, how many moves does a tower of {count} disks take?"
  ja: "柱3本のハノイの塔で、円盤{count}枚の最短手数はいくつですか？"
hanoi.quiz.tower.adjacent:
  en: "Tower of Hanoi on three pegs, where a disk may move only to a neighbouring peg: at best, how many moves take {count} disks from A to C?"
  ja: "隣の柱へしか動かせない、柱3本のハノイの塔です。円盤{count}枚をAからCへ運ぶ最短手数はいくつですか？"
hanoi.quiz.row:
  en: "From one disk up, that gives {row}. So {count} disks take {moves} moves."
  ja: "1枚から順に {row} となるので、{count}枚では{moves}手です。"
hanoi.quiz.sum.lead:
  en: "Go from the largest disk down. If disk n must move, the smaller ones must first be on the third peg. It costs 2ⁿ⁻¹ moves: its own, and 2ⁿ⁻¹ − 1 to bring them after it. A disk that is already where it is needed costs nothing."
  ja: "大きい円盤から順に見ます。円盤nを動かすなら、小さい円盤は先に残りの柱へ集めます。円盤n自身の1手と、小さい塔をその上へ運ぶ 2ⁿ⁻¹ − 1 手で、2ⁿ⁻¹ 手です。すでに必要な柱にある円盤は数えません。"
hanoi.quiz.sum.line:
  one: "- Disk {disk} must reach {target}: {count} move"
  en: "- Disk {disk} must reach {target}: {count} moves"
  ja: "- 円盤{disk}を{target}へ: {count}手"
hanoi.quiz.sum:
  en: "In all: {sum}."
  ja: "合計は {sum} 手です。"
hanoi.quiz.legal:
  en: "Tower of Hanoi: which of these moves do the rules allow?"
  ja: "ハノイの塔です。ルール上、動かせるのはどれでしょう？"
hanoi.quiz.legal.why:
  en: "Only a top disk can move, and only to an empty peg or onto a larger disk. Here that allows {moves}."
  ja: "動かせるのは一番上の円盤だけで、行き先は空の柱か、より大きい円盤の上です。この盤面で動かせるのは {moves} です。"
hanoi.quiz.first:
  en: "Tower of Hanoi: carry a tower of {count} disks from {from} to {to} in the fewest moves. Where does disk 1 go first?"
  ja: "ハノイの塔です。{count}枚の塔を{from}から{to}へ最短で運びます。最初に円盤1をどこへ動かしますか？"
hanoi.quiz.first.why:
  en: "Each disk must clear the way for the next larger one, so the pegs alternate: {chain}. In a tower of odd height disk 1 goes first to the tower's goal, and in one of even height to the spare peg."
  ja: "どの円盤も1つ大きい円盤に道を空けるので、行き先は交互になります（{chain}）。枚数が奇数なら円盤1はまず塔の行き先へ、偶数なら残りの柱へ動かします。"
hanoi.quiz.first.link:
  en: "{disk} to {to}"
  ja: "{disk}は{to}"
hanoi.quiz.clear:
  en: "Tower of Hanoi: disk {disk} is to move from {from} to {to}. Where must all the smaller disks be at that moment?"
  ja: "ハノイの塔です。円盤{disk}を{from}から{to}へ動かすとき、それより小さい円盤はすべてどの柱になければならないでしょう？"
hanoi.quiz.clear.why:
  en: "On {from} they would cover disk {disk}, and on {to} it could not land on them. That leaves {spare}."
  ja: "{from}にあると円盤{disk}を取り出せず、{to}にあると円盤{disk}を置けません。残るのは{spare}だけです。"

hanoi.python.begins:
  en: "The program starts by calling `{call}`."
  ja: "プログラムは、`{call}` の呼び出しから始まります。"
hanoi.python.calls:
  en: "It calls `{call}`, and waits for that to finish."
  ja: "`{call}` を呼び出し、それが終わるまで待ちます。"
hanoi.python.base:
  en: "It calls `{call}`. That has no disks, so it is done at once."
  ja: "`{call}` を呼び出しますが、0枚なのですぐに終わります。"
hanoi.python.prints:
  en: "The inner call is over. It prints `{printed}`: disk {disk} moves."
  ja: "中の呼び出しが終わったので、`{printed}` と表示します。円盤{disk}が動きます。"
hanoi.python.call:
  en: "{depth}`{call}` at line {line}"
  ja: "{depth}`{call}` の{line}行目"
hanoi.python.ask.print:
  en: "Line {line} is next. What does it print?"
  ja: "次は{line}行目です。何と表示されるでしょう？"
hanoi.python.ask.call:
  en: "Line {line} is next. Which call does it make?"
  ja: "次は{line}行目です。どの呼び出しになるでしょう？"
hanoi.python.names:
  en: "The three names stand for different pegs in each call. In `{call}`, `src` is {src}, `via` is {via} and `dst` is {dst}."
  ja: "3つの名前がどの柱を指すかは、呼び出しごとに違います。`{call}` の中では、`src` は{src}、`via` は{via}、`dst` は{dst}です。"
