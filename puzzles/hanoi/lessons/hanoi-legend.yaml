track: hanoi
order: 14
title: {en: "Lucas, the legend and 64 disks", ja: リュカと64枚の伝説}
pages:
  - id: 0
    text:
      en: |
        The puzzle went on sale in France in 1883. Its leaflet told of a Tower of Brahma in Benares, India. There, monks are moving 64 golden disks between three rods of diamond, and when they finish, the world will end.

        The tale was made up for the toy. So why Hanoi, a city in northern Vietnam? The box said Hanoi and the leaflet Brahma for the same reason: to French buyers, both sounded far away.
      ja: |
        ハノイの塔は、1883年にフランスで発売されました。説明書には、インドのベナレスにある「ブラフマーの塔」の話が載っていました。3本のダイヤモンドの柱の間で、僧侶たちが64枚の黄金の円盤を移していて、移し終えると世界が終わるというのです。

        これは、おもちゃのための作り話です。では、なぜベトナム北部の都市ハノイなのでしょう。箱の「ハノイ」も説明書の「ブラフマー」も、フランスの人に遠い異国を感じさせるための名前でした。
  - id: 100
    text:
      en: |
        The maker was given as "N. Claus (de Siam)". Shuffle those letters and you get "Lucas d'Amiens", or Lucas of Amiens. The mathematician Édouard Lucas usually gets the credit, though his part is debated.

        Lucas's account came out as a booklet in 1889, and after his death in his book "Récréations mathématiques".

        The tower has an older cousin, the Chinese rings. Louis Gros had explained those in 1872 with binary numbers, which use only 0 and 1. They have a lesson here too.
      ja: |
        作者名は「N. Claus (de Siam)」となっていました。この文字を並べ替えると「Lucas d'Amiens」（アミアンのリュカ）になります。パズルは数学者エドゥアール・リュカの考案とされています（どこまで関わったかには議論があります）。

        リュカによる解説は1889年に小冊子になり、没後に著書『数学遊戯』にも収められました。

        ハノイの塔より古く、よく似たパズルに九連環があります。こちらは1872年に、ルイ・グロが2進数を使って解き明かしていました。九連環のレッスンもあります。
  - id: 1
    about: {en: "How long twenty disks take", ja: "20枚にかかる時間"}
    text:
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
  - id: 2
    about: {en: "When the largest disk moves", ja: "一番大きい円盤が動く時点"}
    text:
      en: |
        And 64 disks? They take {moves} moves.

        At a move a second, that is about {years} years: about **{universes} times the age of the universe**, which is 13.8 billion years. Try other towers with `/count`.

        When the monks at last move the largest disk, how far have they got?
      ja: |
        では、64枚ではどうでしょう。手数は{moves}です。

        1秒に1手でも約{years}年、**宇宙の年齢（138億年）の約{universes}倍**かかります。ほかの枚数は `/count` で調べられます。

        ついに一番大きい円盤を動かしたとき、作業はどこまで進んでいるでしょう？
    figures: {moves: fewest disks=64, years: years disks=64, universes: universes disks=64}
    question:
      choices:
        - label: {en: One 64th of the way, ja: 64分の1}
          why: {en: "Before that move they have carried a whole tower of 63 disks, and just one such tower remains.", ja: "その前に63枚の塔を1回運び終えていて、残りも63枚の塔1回分だけです。"}
        - label: {en: Halfway, ja: ちょうど半分}
          right: true
          why: {en: "The tower of 63 is carried once before that move, and once after it.", ja: "その1手の前と後に、63枚の塔を1回ずつ運びます。"}
        - label: {en: Almost to the end, ja: ほとんど終わり}
          why: {en: "The other 63 disks must still be carried onto it, which takes as long as clearing them away did.", ja: "残りの63枚をその上へ運ぶのに、よけたときと同じだけかかります。"}
  - id: 101
    text:
      en: |
        What is the puzzle used for today?
        - It is a classic first example of a **recursive program**.
        - It is an exercise in **planning** and patience.
        - It has been used to **test how far AI models can reason**. The rules stay the same, while each extra disk doubles the length of a right answer.
      ja: |
        今では、ハノイの塔はこんなことに使われています。
        - **再帰のプログラム**を学ぶときの、定番の例
        - **計画する力**と根気の練習
        - **AIがどこまで推論できるか**のテスト。ルールは同じまま、円盤を1枚増やすごとに正解の長さが約2倍になるからです。
