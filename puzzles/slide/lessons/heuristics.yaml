track: search
order: 42
title: {en: "Heuristics, A* and IDA*", ja: "ヒューリスティックとA*・IDA*"}
pages:
  - text:
      en: |
        The 3x3 puzzle has {small} solvable states. 4x4 has {large}: far too many to search blindly. A **heuristic** helps, by estimating how far a state is from the goal.

        The **Manhattan distance** counts the rows and columns between each tile and its home, and adds them up. The blank is left out. What is it here?
      ja: |
        解ける状態の数は、3x3なら{small}通りですが、4x4では{large}通りにもなり、やみくもには探せません。そこで、ゴールまでの遠さを見積もる**ヒューリスティック**を使います。

        **マンハッタン距離**は、各タイルが正しい位置から縦横に何マス離れているかの合計です。空きマスは数えません。この盤面ではいくつでしょう？
    figures: {small: boards size=3x3, large: boards size=4x4}
    board: {position: 1 2 3/0 8 5/4 7 6}
    question:
      answer: manhattan position=1 2 3/0 8 5/4 7 6
      choices:
        - value: "3"
          why: {en: "That is just the last row. 8 and 5 are away from home too.", ja: "それは最後の行の分だけです。8と5も正しい位置にありません。"}
        - value: "5"
          why: {en: "8, 5, 4, 7 and 6 are each one square from home.", ja: "8、5、4、7、6が、それぞれ1マスずつ離れています。"}
        - value: "8"
          why: {en: "That counts the blank's three squares too. Only tiles count.", ja: "空きマスの3マス分まで数えています。数えるのはタイルだけです。"}
  - text:
      en: |
        A move takes one tile one square, so it changes the estimate by just 1. The estimate is therefore **never too high**. Such a heuristic is called admissible.

        Here it says {estimate}, and {moves} moves will do. Solve the board so that it falls with every move.
      ja: |
        1手で動くのは1枚が1マスだけなので、見積もりも1しか変わりません。つまり、実際の手数より**大きくなることはありません**。この性質を「許容的」といいます。

        この盤面の見積もりは{estimate}で、実際に{moves}手で解けます。毎手見積もりが減るように動かしてみましょう。
    figures: {estimate: manhattan position=4 1 3/7 2 5/8 0 6, moves: distance position=4 1 3/7 2 5/8 0 6}
    board: {position: 4 1 3/7 2 5/8 0 6}
    task: {goal: shortest, watch: manhattan}
  - text:
      en: |
        Often tiles must first make way for each other. Here the estimate is {estimate}, but it takes {moves} moves.

        A\* always goes on from the state with the least **f = g + h**: the moves so far, plus the estimate. As h is never too high, the first solution that it takes up is a shortest one.

        Say three states are waiting. Which does A\* take next?
      ja: |
        ふつうは、タイルどうしが道を譲り合う必要があります。この盤面の見積もりは{estimate}ですが、実際には{moves}手かかります。

        A\* は、ここまでの手数 g と見積もり h の和 **f = g + h** が最小の状態から調べます。h が大きすぎることはないので、最初に取り出した解が最短です。

        候補が次の3つのとき、A\* が次に調べるのはどれでしょう？
    figures: {estimate: manhattan position=1 2 3/5 6 4/7 8 0, moves: distance position=1 2 3/5 6 4/7 8 0}
    board: {position: 1 2 3/5 6 4/7 8 0}
    search: astar
    question:
      choices:
        - label: {en: "g = 2, h = 10", ja: "g = 2, h = 10"}
          why: {en: "Its f is 12. Going by the least g alone is breadth-first search.", ja: "f は12です。g だけで選ぶのは幅優先探索です。"}
        - label: {en: "g = 5, h = 5", ja: "g = 5, h = 5"}
          right: true
          why: {en: "Its f is 10, the least: it may still lie on a solution of 10 moves.", ja: "f が10で最小です。10手の解につながる可能性が残っています。"}
        - label: {en: "g = 11, h = 3", ja: "g = 11, h = 3"}
          why: {en: "Its f is 14. Going by the least h alone is greedy, and can miss the shortest way.", ja: "f は14です。h だけで選ぶ貪欲な探索は、最短の解を見逃すことがあります。"}
  - text:
      en: |
        A\* keeps every state that it meets, and on 4x4 that fills the memory. IDA\* keeps only its current path. It searches depth-first, turns back when f passes a bound, and starts again with a higher bound if it found nothing.

        This tutor solves 4x4 with IDA\* and a sharper estimate, looked up in tables.

        Run them all on this board, and compare the states visited and the frontier.
      ja: |
        A\* は出会った状態をすべて覚えるので、4x4ではメモリが足りなくなります。IDA\* が覚えるのは、いまの経路だけです。深さ優先で進み、f が上限を超えたら引き返します。見つからなければ、上限を上げてやり直します。

        このボットも、表を引いて精度を上げた見積もりと IDA\* で4x4を解いています。

        この盤面ですべての探索を実行して、調べた状態の数とフロンティアを比べてみましょう。
    board: {position: 1 2 3/5 6 4/7 8 0}
    search: all
