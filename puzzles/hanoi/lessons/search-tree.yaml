track: search
order: 41
title: {en: The search tree, ja: 探索木}
pages:
  - text:
      en: |
        Begin with the start, list under it every state that is one move away, and go on in the same way. That is the **search tree**. Here are its first levels for three disks:
        {tree}
        Its depth counts moves. Every level is two to three times as large as the one before, and states come up again: the start is back after two moves.
      ja: |
        初期状態の下に1手で行ける状態を並べ、さらにその下へと続けたものが**探索木**です。円盤3枚では、最初の2手分はこうなります。
        {tree}
        深さが手数を表します。木は1段ごとに2〜3倍に広がり、同じ状態も繰り返し現れます。2手目には、もう初期状態が出てきます。
    figures: {tree: tree position=3 2 1/-/-}
  - text:
      en: "**Brute force** tries sequences of moves one after another, and remembers no states. Ours tries those of up to 20 moves, in alphabetical order, so it goes round in circles for a long time. Run it, and compare the states that it visits with the mere {states} that exist."
      ja: "**ブルートフォース**（力任せ探索）は、調べた状態を覚えずに、手順を片端から試します。ここでは20手までの手順をアルファベット順に試すので、同じところを何度も回ります。実行して、調べた状態の数を、実際にある{states}通りと比べてみましょう。"
    figures: {states: positions disks=3}
    board: {position: 3 2 1/-/-}
    search: brute
  - text:
      en: |
        **Breadth-first search** looks at everything one move away, then everything two moves away, and so on. It keeps a set of visited states, and skips those.

        The states that wait their turn are the **frontier**. They wait in a queue, and on a large puzzle they fill the memory.

        Why is the first solution that it finds a shortest one?
      ja: |
        **幅優先探索**は、1手先をすべて調べ、次に2手先をすべて調べる、という順に進みます。一度訪れた状態は覚えておき、飛ばします。

        順番待ちの状態（**フロンティア**）はキューに並びます。大きな問題では、これが大量のメモリを使います。

        最初に見つかる解が必ず最短になるのは、なぜでしょう？
    board: {position: 3 2 1/-/-}
    search: bfs
    question:
      choices:
        - label: {en: It knows where the goal is, ja: ゴールの方向が分かるから}
          why: {en: "It has no idea. It spreads equally in all directions.", ja: "方向は分かりません。どの方向へも同じように広がります。"}
        - label: {en: All shorter paths came first, ja: 短い経路を先に調べ終えるから}
          right: true
          why: {en: "It finishes each depth before the next, so a shorter solution would have been found earlier.", ja: "浅い段を調べ終えてから次の段へ進むので、もっと短い解があれば先に見つかっています。"}
        - label: {en: It never repeats a state, ja: 同じ状態を繰り返さないから}
          why: {en: "That saves work, but a path with no repeats can still be a long way round.", ja: "それで手間は減りますが、繰り返しのない経路でも遠回りのことはあります。"}
  - text:
      en: |
        **Depth-first search** follows one branch as far as it goes, and turns back only at a dead end. In place of a whole level it keeps one branch, on a stack. That saves memory when branches are short, but here a branch can wind through much of the puzzle.

        The shortest solution here has {fewest} moves. What can be said of the one that depth-first search finds?
      ja: |
        **深さ優先探索**は、1本の枝を行けるところまで進み、行き止まりで初めて引き返します。1段分の状態の代わりに、いまの枝だけをスタックに積みます。枝が短ければメモリを節約できますが、このパズルでは1本の枝がとても長くなることがあります。

        この配置の最短は{fewest}手です。深さ優先探索が見つける解について、正しいのはどれでしょう？
    figures: {fewest: fewest disks=3}
    board: {position: 3 2 1/-/-}
    search: dfs
    question:
      choices:
        - label: {en: It is always a shortest one, ja: 必ず最短になる}
          why: {en: "It stops at the first solution on its branch, however long the branch has grown.", ja: "たどった枝がどれだけ長くても、最初に着いた解で止まります。"}
        - label: {en: It is always the longest one, ja: 必ず最長になる}
          why: {en: "With a lucky order of moves it may even go straight to the goal.", ja: "手を試す順番によっては、まっすぐゴールに着くこともあります。"}
        - label: {en: It may be longer than needed, ja: 最短とは限らない}
          right: true
          why: {en: "Its length depends on the order in which moves are tried.", ja: "解の長さは、手を試す順番しだいです。"}
  - text:
      en: "**Iterative deepening** takes the best of both. It searches depth-first to depth 1, starts again to depth 2, and so on. It repeats work, but its branch stays short, so it needs little memory and finds a shortest solution. Run them all side by side."
      ja: "**反復深化**は両方の長所を合わせた方法です。深さ1まで、次は深さ2までと、上限を増やしながら深さ優先探索をやり直します。同じ計算を繰り返しますが、少ないメモリで最短の解が見つかります。すべてを並べて比べてみましょう。"
    board: {position: 3 2 1/-/-}
    search: all
