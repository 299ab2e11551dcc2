track: search
order: 43
title: {en: Toy problems, ja: トイ・プロブレムとG検定の用語}
pages:
  - text:
      en: |
        Hanoi is a **toy problem**: its states, operators and goal can be written down briefly and exactly. The first AI boom solved such problems by search and inference. It ended when the same methods failed at real problems, which cannot be written down that way.

        Which of these is a toy problem?
      ja: |
        ハノイの塔のように、状態・オペレータ・目標を短く正確に書ける問題を**トイ・プロブレム**（おもちゃの問題）といいます。第1次AIブームでは、**探索・推論**でこうした問題が解けました。しかし、そのように書き表せない現実の問題には歯が立たず、ブームは終わりました。

        トイ・プロブレムはどれでしょう？
    question:
      choices:
        - label: {en: Choosing a patient's treatment, ja: 患者の治療法を決める}
          why: {en: "Nobody can list a patient's states, or say exactly what each treatment does.", ja: "患者の状態を列挙することも、治療の結果を正確に決めることもできません。"}
        - label: {en: Finding the way out of a maze, ja: 迷路の出口を探す}
          right: true
          why: {en: "A state is a square, an operator is a step, and the goal is the exit.", ja: "状態は今いるマス、オペレータは1歩の移動、目標は出口と、正確に書けます。"}
        - label: {en: Translating a novel well, ja: 小説をうまく翻訳する}
          why: {en: "There is no exact test of whether the goal has been reached.", ja: "目標に達したかどうかを判定する、正確な基準がありません。"}
  - text:
      en: |
        A puzzle can be slow in two different ways.
        - A **long search**: a 15-puzzle never needs more than 80 moves, but they must be found among trillions of states.
        - A **long answer**: the next move is known at once, but there are a great many to make.

        Why can no computer print the solution for 64 disks?
      ja: |
        「時間がかかる」には2種類あります。
        - **探索が長い**: 15パズルは80手以内で必ず解けますが、その手順を約10兆の状態の中から探します（**組合せ爆発**）。
        - **答えが長い**: 次の一手はすぐ分かるのに、手数そのものが膨大です。

        64枚のハノイの塔の解を、コンピュータが出力しきれないのはなぜでしょう？
    figures: {moves: fewest disks=64}
    question:
      choices:
        - label: {en: The search is too long, ja: 探索が長すぎるから}
          why: {en: "No search is needed: the recursion gives each move at once.", ja: "探索は要りません。再帰を使えば、どの手もすぐに決まります。"}
        - label: {en: The answer is too long, ja: 答えが長すぎるから}
          right: true
          why: {en: "The moves number {moves}, and no better algorithm can make them fewer.", ja: "手数は{moves}です。どんなに良いアルゴリズムでも、これは減らせません。"}
        - label: {en: There is no solution, ja: 解がないから}
          why: {en: "The recursion solves a tower of any height.", ja: "再帰の手順で、何枚の塔でも解けます。"}
  - text:
      en: "Five disks have {states} states and a solution of {fewest} moves. The recursion makes those moves without visiting any other state. See how many a search visits when it knows only the rules."
      ja: "5枚の状態は{states}通り、最短の解は{fewest}手です。再帰なら、ほかの状態を一切調べずにこの手順を作れます。ルールしか知らない探索がいくつの状態を調べるか、見てみましょう。"
    figures: {states: positions disks=5, fewest: fewest disks=5}
    board: {position: 5 4 3 2 1/-/-}
    search: all
  - text:
      en: |
        Japan's G検定 exam lists Hanoi under search and inference (探索・推論), with these terms:
        - search tree, 探索木
        - breadth-first search, 幅優先探索
        - depth-first search, 深さ優先探索
        - brute force, ブルートフォース

        Which search always finds a shortest path, at the price of much memory?
      ja: |
        G検定のシラバスでは、ハノイの塔は「探索・推論」に、次の用語とともに挙げられています。
        - **探索木**: 場合分けを枝分かれで表した木
        - **幅優先探索**: 浅い段から順に調べる
        - **深さ優先探索**: 行き止まりまで進んで戻る
        - **ブルートフォース**: 力任せにすべて試す

        メモリを多く使う代わりに、必ず最短経路を見つけるのはどれでしょう？
    question:
      choices:
        - label: {en: Breadth-first search, ja: 幅優先探索}
          right: true
          why: {en: "It finishes each depth before the next, and must hold a whole level in memory to do so.", ja: "浅い段から調べ終えるので最短になりますが、その段の状態をすべて覚えておく必要があります。"}
        - label: {en: Depth-first search, ja: 深さ優先探索}
          why: {en: "On a shallow tree it needs less memory, but the path that it finds may be a long way round.", ja: "浅い木ならメモリは少なく済みますが、見つかる経路は最短とは限りません。"}
        - label: {en: Brute force, ja: ブルートフォース}
          why: {en: "The name promises only to try everything. The first path that it hits on need not be shortest.", ja: "すべて試すというだけの方法で、最初に見つかる経路が最短とは限りません。"}
