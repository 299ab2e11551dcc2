track: search
order: 41
title: {en: "Search, step by step", ja: 探索を1歩ずつ}
pages:
  - id: 0
    about: {en: "How a queue works", ja: "キューのしくみ"}
    text:
      en: |
        Two disks have {states} states. We will call them `a` to `i`: `a` is the start, and `i` is the goal. Two states are **neighbours** if one move leads from one to the other.

        A search cannot see the whole picture. It **visits** one state at a time, and sees only that state's neighbours. It keeps a list of the visited states, so as not to go in circles, and a list of where to go next.

        That second list can be a **queue**, like a line at a shop: newcomers join at the back, and the front is served first. If `b`, `c` and `d` join in that order, which leaves first?
      ja: |
        円盤2枚の状態は{states}通りです。これに `a` から `i` の名前を付けます。`a` が初期状態、`i` がゴールです。1手で行き来できる状態どうしを**隣**と呼びます。

        探索では、全体の図は見えません。状態を1つずつ**調べ**、その隣が分かるだけです。そこで、同じ所を回らないための「調べた状態」のリストと、「次にどこから進むか」のリストを持ちます。

        2つ目のリストには、**キュー**が使えます。レジの行列のように、後ろに並んで先頭から出ていくしくみです。`b`、`c`、`d` の順に並んだら、最初に出るのはどれでしょう？
    figures: {states: positions disks=2}
    question:
      choices:
        - label: {en: "b", ja: "b"}
          right: true
          why: {en: "First in, first out.", ja: "先に入ったものが先に出ます。"}
        - label: {en: "c", ja: "c"}
          why: {en: "`c` is in the middle. Somebody has been waiting longer.", ja: "`c` は真ん中です。もっと前から待っているものがあります。"}
        - label: {en: "d", ja: "d"}
          why: {en: "`d` joined last, so it is at the back.", ja: "`d` は最後に並んだので、一番後ろです。"}
  - id: 1
    about: {en: "The next state in breadth-first search", ja: "幅優先探索で次に調べる状態"}
    text:
      en: |
        **Breadth-first search** uses a queue. Lines join neighbours. `[ ]` is the state that it is visiting, and `( )` those that it has visited. Tap **Step** to go on.
      ja: |
        **幅優先探索**はキューを使います。線で結ばれた状態が隣どうしです。`[ ]` はいま調べている状態、`( )` は調べ終えた状態です。**1歩進める**を押してください。
    steps: bfs
  - id: 2
    quiz: [search.order]
    about: {en: "The next state in depth-first search", ja: "深さ優先探索で次に調べる状態"}
    text:
      en: |
        **Depth-first search** uses a **stack**, like a pile of plates: the last one put on is the first taken off. It goes on from the top state to a new neighbour, the earliest in the alphabet. If there is none, it takes that state off the stack and tries the one below.
      ja: |
        **深さ優先探索**は**スタック**を使います。重ねた皿のように、最後に載せたものから先に取るしくみです。一番上の状態から、まだ調べていない隣へ進みます（複数あればアルファベット順）。そういう隣がなければ、その状態を降ろして1つ前に戻ります。
    steps: dfs
  - id: 3
    about: {en: "Why depth-first's path is longer", ja: "深さ優先探索の経路が長い理由"}
    text:
      en: |
        Both reached the goal. Breadth-first found `a c d i`, and depth-first `a b c d g i`. Why was the second path longer?
      ja: |
        どちらもゴールに着きました。見つかった経路は、幅優先探索が `a c d i`、深さ優先探索が `a b c d g i` です。深さ優先探索のほうが長くなったのは、なぜでしょう？
    question:
      choices:
        - label: {en: "It visited more states in all", ja: "調べた状態が多かったから"}
          why: {en: "Both visited all nine. What differs is the order.", ja: "どちらも9個すべてを調べました。違うのは順番です。"}
        - label: {en: "It took the first way it saw", ja: "先に見つけた道を進んだから"}
          right: true
          why: {en: "From `a` it went to `b`, and never came back to try `a` to `c`. Breadth-first tries every short way before any longer one.", ja: "`a` から `b` へ進み、`a` から `c` への近道は試さないままでした。幅優先探索は、短い道をすべて試してから長い道へ進みます。"}
        - label: {en: "The dead end counts as moves", ja: "行き止まりの分も数えたから"}
          why: {en: "The dead end, `f e h`, came off the stack again. It is not in the path.", ja: "行き止まりの `f e h` はスタックから降ろしたので、経路には入っていません。"}
