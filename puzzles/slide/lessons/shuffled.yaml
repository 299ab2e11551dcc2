track: solvability
order: 31
title: {en: Why a shuffle can be solved, ja: 混ぜた盤面が解ける理由}
pages:
  - id: 0
    text:
      en: |
        If half of all boards are impossible, can shuffling spoil your puzzle? Here is a solved board, and a very short shuffle. Note the order of the tiles.
      ja: |
        盤面の半分が解けないのなら、混ぜているうちに解けなくなることはないのでしょうか。完成した盤面を、少しだけ混ぜてみます。動かした順番を覚えておいてください。
    board: {position: 1 2 3/4 5 6/7 8 0, moves: 8 5 2 1, reaches: 0 1 3/4 2 6/7 5 8}
  - id: 1
    text:
      en: |
        A tile that has just slid is still beside the blank, so it can always slide back. The shuffle was `8 5 2 1`. Play it backwards.
      ja: |
        動かしたばかりのタイルは空きマスの隣にあるので、必ず元へ戻せます。混ぜた順番は `8 5 2 1` でした。逆の順に動かしてみましょう。
    board: {position: 0 1 3/4 2 6/7 5 8}
    task:
      goal: solve
      done:
        en: "Every shuffle by sliding carries its own solution: the same moves, last one first."
        ja: "スライドで混ぜた盤面には、必ず解があります。同じ手を、最後から逆にたどればよいのです。"
  - id: 2
    about: {en: "Whether a shuffled board is solvable", ja: "混ぜた盤面は解けるか"}
    text:
      en: |
        A friend shuffles a solved board with a thousand random slides, and forgets them all. Can it be solved?
      ja: |
        友だちが完成した盤面をでたらめに1,000回スライドして、その手順をすっかり忘れてしまいました。この盤面は解けるでしょうか？
    question:
      choices:
        - label: {en: "Yes, however they shuffled", ja: "どう混ぜても必ず解ける"}
          right: true
          why: {en: "The way back exists, whether or not anybody remembers it. Only lifting tiles out can make a board impossible.", ja: "誰も覚えていなくても、逆にたどる道はあります。解けなくなるのは、タイルを取り出して入れ直したときだけです。"}
        - label: {en: "Half of the time", ja: "半分の確率で解ける"}
          why: {en: "That is so if the tiles are tipped out and put back at random. But each of these moves was a slide, and can be taken back.", ja: "タイルを全部取り出してでたらめに入れ直したなら、そうなります。でも今回はスライドだけなので、どの手も元に戻せます。"}
        - label: {en: "Only if they recall the moves", ja: "手順を思い出せば解ける"}
          why: {en: "Forgetting a solution does not make it go away, and the method will find another.", ja: "忘れても解がなくなるわけではありません。基本手順を使えば、別の解が見つかります。"}
