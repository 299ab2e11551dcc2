track: hanoi
order: 13
title: {en: "Lucas, the legend and 64 disks", ja: リュカと64枚の伝説}
pages:
  - text:
      en: |
        The puzzle went on sale in France in 1883, as the work of one "N. Claus (de Siam)". The name is said to be an anagram of "Lucas d'Amiens", and the mathematician Édouard Lucas is usually given the credit, though his part is debated.

        Its leaflet told of a Tower of Brahma in Benares. There, monks are moving 64 golden disks, and when they finish, the world will end. The tale was made up for the toy.
      ja: |
        ハノイの塔は、1883年にフランスで発売されました。作者名の「N. Claus (de Siam)」は「Lucas d'Amiens」の文字を並べ替えたものといわれ、数学者エドゥアール・リュカの考案とされています（どこまで関わったかには議論があります）。

        説明書には、ベナレスの「ブラフマーの塔」の話がありました。僧侶たちが64枚の黄金の円盤を移し終えると、世界が終わるというのです。これは玩具のために作られた伝説です。
  - text:
      en: "Suppose that the monks make a move every second and never slip. Ten disks take {ten} moves, or {time}. How long do twenty take?"
      ja: "僧侶は1秒に1手、間違えずに動かすとします。10枚なら{ten}手で、{time}です。20枚ならどのくらいかかるでしょう？"
    figures: {ten: fewest disks=10, time: time disks=10, twenty: fewest disks=20, longer: time disks=20}
    question:
      choices:
        - label: {en: About half an hour, ja: 30分くらい}
          why: {en: "A single extra disk already doubles the time.", ja: "円盤が1枚増えるだけで、時間はおよそ2倍になります。"}
        - label: {en: About three hours, ja: 3時間くらい}
          why: {en: "Ten more disks double the time ten times over. That is a factor of about a thousand, not ten.", ja: "10枚増えると2倍が10回重なるので、10倍ではなく約1,000倍です。"}
        - label: {en: Nearly two weeks, ja: 2週間近く}
          right: true
          why: {en: "They take {twenty} moves, or {longer}. Every disk doubles the time: this is exponential growth.", ja: "{twenty}手で、{longer}です。1枚ごとに約2倍になる、指数関数的な増え方です。"}
  - text:
      en: |
        And 64 disks?
        Moves: {moves}
        Years, at a move a second: {years}

        The number of moves is too large even for a signed 64-bit integer. Try other towers with `/count`.

        When the monks at last move the largest disk, how far have they got?
      ja: |
        では、64枚ではどうでしょう。
        手数: {moves}
        1秒に1手での年数: {years}

        この手数は、符号付き64ビット整数にも収まりません。ほかの枚数は `/count` で調べられます。

        ついに一番大きい円盤を動かしたとき、作業はどこまで進んでいるでしょう？
    figures: {moves: fewest disks=64, years: years disks=64}
    question:
      choices:
        - label: {en: One 64th of the way, ja: 64分の1}
          why: {en: "Before that move they have carried a whole tower of 63 disks, and just one such tower remains.", ja: "その前に63枚の塔を1回運び終えていて、残りも63枚の塔1回分だけです。"}
        - label: {en: Halfway, ja: ちょうど半分}
          right: true
          why: {en: "The tower of 63 is carried once before that move, and once after it.", ja: "その1手の前と後に、63枚の塔を1回ずつ運びます。"}
        - label: {en: Almost to the end, ja: ほとんど終わり}
          why: {en: "The other 63 disks must still be carried onto it, which takes as long as clearing them away did.", ja: "残りの63枚をその上へ運ぶのに、よけたときと同じだけかかります。"}
