track: hanoi
order: 12
title: {en: Why 2ⁿ − 1, ja: なぜ 2ⁿ − 1 手なのか}
pages:
  - text:
      en: |
        Write T(n) for the fewest moves that carry n disks. The recursion carries the smaller tower twice and moves the largest disk once, so

        **T(n) ≤ 2T(n−1) + 1**

        Four disks take {four} moves. How many does the recursion use for five?
      ja: |
        n枚の最短手数を T(n) とします。再帰の手順は、1枚少ない塔を2回運び、一番大きい円盤を1回動かします。したがって

        **T(n) ≤ 2T(n−1) + 1**

        です。4枚は{four}手です。5枚なら、この手順で何手になるでしょう？
    figures: {four: fewest disks=4, five: fewest disks=5}
    question:
      answer: fewest disks=5
      choices:
        - value: "16"
          why: {en: "The tower of four is carried twice: off disk 5, and back onto it.", ja: "4枚の塔は、よけるときと載せるときの2回運びます。"}
        - value: "30"
          why: {en: "That leaves out the move of disk 5 itself.", ja: "円盤5そのものを動かす1手が抜けています。"}
        - value: "31"
          why: {en: "{four} + 1 + {four} = {five}.", ja: "{four} + 1 + {four} = {five}手です。"}
  - text:
      en: "So far we know only that this many moves are enough. Might a cleverer way be shorter? Bring disk 4 to C any way you like, and watch where the other disks are when it moves."
      ja: "ここまでで分かったのは「その手数で足りる」ことだけです。もっと短い方法はないのでしょうか。好きな手順で円盤4をCへ運び、それが動く瞬間にほかの円盤がどこにあるかを見てください。"
    board: {position: 4 3 2 1/-/-, marks: [4]}
    task:
      goal: stage
      watch: largest
      done:
        en: "No smaller disk may lie on disk 4 or on the peg that it goes to. That leaves one peg for all of them, whatever way you take."
        ja: "小さい円盤は、円盤4の上にも行き先の杭にも置けません。どんな手順でも、残る1本の杭に全部集めるしかないのです。"
  - text:
      en: |
        That gives the **lower bound**. In any solution:
        - Before the largest disk first moves, the others are carried to one peg: at least T(n−1) moves.
        - The largest disk moves at least once.
        - After its last move, the others are carried onto it: at least T(n−1) moves.

        So **T(n) ≥ 2T(n−1) + 1**. Why does the proof need this half?
      ja: |
        ここから**下界**が分かります。どんな解き方でも、
        - 一番大きい円盤が初めて動く前に、残りを1本の杭へ運びます（T(n−1) 手以上）。
        - 一番大きい円盤は1回以上動きます。
        - それが最後に動いた後、残りをその上へ運びます（T(n−1) 手以上）。

        よって **T(n) ≥ 2T(n−1) + 1** です。証明にこの部分が必要なのはなぜでしょう？
    question:
      choices:
        - label: {en: To show that a solution exists, ja: 解があることを示すため}
          why: {en: "The recursion has shown that already: it is a solution.", ja: "解があることは、再帰の手順がすでに示しています。"}
        - label: {en: To count the recursion's moves, ja: 再帰の手数を数えるため}
          why: {en: "Its three steps give that count. But a count of one method says nothing about other methods.", ja: "それは3つの手順から数えられます。ただし、1つの方法を数えても、ほかの方法のことは分かりません。"}
        - label: {en: To rule out every shorter way, ja: より短い解がないと示すため}
          right: true
          why: {en: "It holds for every solution, not just ours. Both halves together give T(n) = 2T(n−1) + 1.", ja: "下界はあらゆる解について成り立ちます。両方を合わせて T(n) = 2T(n−1) + 1 となります。"}
  - text:
      en: |
        **Induction** turns T(n) = 2T(n−1) + 1 into a formula.
        - One disk takes 1 move, and 2¹ − 1 = 1.
        - If T(n−1) = 2ⁿ⁻¹ − 1, then T(n) = 2(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1.

        So **T(n) = 2ⁿ − 1** for every n. How many moves do 10 disks take?
      ja: |
        T(n) = 2T(n−1) + 1 から、**数学的帰納法**で公式を示します。
        - 1枚なら1手で、2¹ − 1 = 1 です。
        - T(n−1) = 2ⁿ⁻¹ − 1 なら、T(n) = 2(2ⁿ⁻¹ − 1) + 1 = 2ⁿ − 1 です。

        よって、すべてのnで **T(n) = 2ⁿ − 1** です。10枚の最短手数はいくつでしょう？
    figures: {ten: fewest disks=10}
    question:
      answer: fewest disks=10
      choices:
        - value: "99"
          why: {en: "That is 10² − 1. The number of disks is the exponent: 2¹⁰ − 1.", ja: "それは 10² − 1 です。枚数は指数のほうで、2¹⁰ − 1 です。"}
        - value: "1023"
          why: {en: "2¹⁰ − 1 = {ten}.", ja: "2¹⁰ − 1 = {ten} です。"}
        - value: "1024"
          why: {en: "That is 2¹⁰. One is still to be taken off.", ja: "それは 2¹⁰ です。そこから1を引きます。"}
