track: hanoi
order: 11
title: {en: Recursion, ja: 再帰}
pages:
  - text:
      en: |
        Call `move(n, A→C)` the job of carrying a tower of n disks from A to C. It has three steps:
        1. `move(n−1, A→B)`: clear the smaller disks away.
        2. Move disk n from A to C.
        3. `move(n−1, B→C)`: bring them back on top.

        The job calls on itself for a smaller tower. That is **recursion**. It ends because a tower of 0 disks needs no moves: the **base case**.
      ja: |
        n枚の塔をAからCへ運ぶ仕事を `move(n, A→C)` と書きます。手順は3つです。
        1. `move(n−1, A→B)` で、小さい円盤をよけます。
        2. 円盤nをAからCへ動かします。
        3. `move(n−1, B→C)` で、よけた円盤を載せます。

        このように、円盤を1枚減らして自分自身を呼び出すことを**再帰**といいます。0枚なら何もしなくてよいので、呼び出しは必ず止まります。これが**基底ケース**です。
    board: {position: 3 2 1/-/-}
  - text:
      en: "Steps 1 and 3 use the peg that the job does not name. What is step 1 of `move(3, B→C)`?"
      ja: "よける先は、移動元でも移動先でもない杭です。`move(3, B→C)` の手順1はどれでしょう？"
    board: {position: "-/3 2 1/-"}
    question:
      choices:
        - label: {en: "move(2, B→C)", ja: "move(2, B→C)"}
          why: {en: "Then disks 1 and 2 would lie on C, just where disk 3 has to go.", ja: "それでは、円盤3の行き先のCを円盤1と2がふさいでしまいます。"}
        - label: {en: "move(2, B→A)", ja: "move(2, B→A)"}
          right: true
          why: {en: "With disks 1 and 2 on A, disk 3 is free to go from B to C.", ja: "円盤1と2をAへよければ、円盤3をBからCへ動かせます。"}
        - label: {en: "move(2, A→C)", ja: "move(2, A→C)"}
          why: {en: "That is step 3. For now there is nothing on A.", ja: "それは手順3です。今はまだAに何もありません。"}
  - text:
      en: "A call waits until the call inside it has finished. The waiting calls form the **call stack**. Be the computer: play the move in the last line, and watch the stack grow and shrink."
      ja: "呼び出した側は、中の呼び出しが終わるまで待ちます。待っている呼び出しの積み重なりが**コールスタック**です。コンピュータになったつもりで最後の行の手を動かし、スタックが伸び縮みする様子を見てください。"
    board: {position: 3 2 1/-/-}
    task:
      goal: solve
      watch: stack
      done:
        en: "The stack was never deeper than the tower is tall. Recursion needs little memory here, however many moves it makes."
        ja: "スタックの深さは、円盤の枚数を超えませんでした。手数がどれだけ多くても、覚えておくことはわずかです。"
  - text:
      en: "The same idea works in the middle of a game. Find the largest disk that is not on C, and ask what must get out of its way. Then ask the same about that disk. Which move is next here?"
      ja: "同じ考え方は途中の配置でも使えます。Cにない一番大きい円盤を探し、その邪魔になる円盤をどこへよけるかを考え、これを繰り返します。この配置では、次の一手はどれでしょう？"
    board: {position: 4 1/3/2}
    question:
      answer: best position=4 1/3/2
      choices:
        - value: AB
          label: {en: A→B, ja: A→B}
          why: {en: "Disk 1 does belong on B later, but now it would block disk 2, which must get there first.", ja: "円盤1もいずれBへ行きますが、今置くと、先にBへ行くはずの円盤2の邪魔になります。"}
        - value: AC
          label: {en: A→C, ja: A→C}
          why: {en: "That covers disk 2, which must go to B to clear the way for disk 4.", ja: "円盤4の道を空けるには円盤2をBへ動かしますが、その上に載ってしまいます。"}
        - value: CB
          label: {en: C→B, ja: C→B}
          why: {en: "Disk 4 must reach C, so 1-3 must be on B. Disk 3 is there, so disk 2 is next, and its way is clear.", ja: "円盤4をCへ動かすには、1〜3をBに集めます。3はもうBにあるので次は2で、すぐに動かせます。"}
