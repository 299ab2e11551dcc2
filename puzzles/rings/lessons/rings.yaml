track: rings
order: 51
title: {en: Chinese rings and the Gray code, ja: 九連環とグレイコード}
pages:
  - text:
      en: |
        The rings hang on a bar, and all must come off. A ring's number takes it off, or puts it back on.
        - Ring 1 can always move.
        - Any other ring can move only when the ring just before it is on, and all earlier ones are off.

        Take off three rings. You will have to put one back on the way.
      ja: |
        棒に掛かった輪をすべて外すパズルです。番号を選ぶと、その輪を外したり掛けたりできます。
        - 輪1はいつでも動かせます。
        - ほかの輪を動かせるのは、1つ前の輪が掛かっていて、それより前の輪がすべて外れているときだけです。

        3個の輪を外してみましょう。途中で、外した輪を掛け直す必要があります。
    figures: {three: distance position=OOO}
    board: {position: OOO}
    task:
      goal: solve
      done:
        en: "The shortest way has {three} moves. As in Hanoi, the last piece is dealt with first, and the others serve it."
        ja: "最短は{three}手です。ハノイの塔と同じく、一番奥の輪から片付け、手前の輪はそのために動かします。"
  - text:
      en: "There are never more than two moves: ring 1, or the ring after the first one that is on. One leads towards the goal, and the other away. Ring 4 must come off first here. Which ring do you move?"
      ja: "動かせる輪は、多くても2つです。輪1と、掛かっている最初の輪の次の輪です。一方はゴールに近づき、もう一方は遠ざかります。ここでは、まず輪4を外したいところです。どの輪を動かしますか？"
    board: {position: OOOO, marks: [4]}
    question:
      answer: best position=OOOO
      choices:
        - value: "1"
          why: {en: "Ring 2 must come off too, and it can move only while ring 1 is on.", ja: "輪2も外す必要がありますが、輪2は輪1が掛かっている間しか動かせません。"}
        - value: "2"
          why: {en: "Ring 4 needs rings 1 and 2 off, and ring 2 must go while ring 1 is still on.", ja: "輪4を外すには輪1と2を外します。輪2は、輪1が掛かっているうちに外します。"}
        - value: "4"
          why: {en: "It cannot move until rings 1 and 2 are off.", ja: "輪1と2が外れるまで、輪4は動かせません。"}
  - text:
      en: "So all positions lie along a single path. Write 1 for on and 0 for off, and that path is the **Gray code**: a way of counting in which one digit changes at a time. Take off four rings, and watch it count down."
      ja: "つまり、すべての配置は1本道に並んでいます。掛かっている輪を1、外れている輪を0と書くと、この道は**グレイコード**（1桁ずつ変わる数え方）になります。4個の輪を外しながら、数が減っていく様子を見てください。"
    figures: {four: distance position=OOOO, nine: distance position=OOOOOOOOO}
    board: {position: OOOO}
    task:
      goal: solve
      watch: gray
      done:
        en: "Four rings take {four} moves, and each further ring about doubles that. The classic nine take {nine}: `/play rings rings:9`."
        ja: "4個の最短は{four}手で、1個増えるごとに約2倍になります。本来の9個なら{nine}手です。`/play rings rings:9` で挑戦できます。"
