track: solvability
order: 32
title: {en: Counting inversions, ja: 逆転を数える}
pages:
  - id: 0
    about: {en: "What an inversion is", ja: "逆転とは"}
    text:
      en: |
        You can tell whether a board is solvable without making a move, by measuring its disorder. Read the tiles row by row, and skip the blank. That is the **reading order**: here `1 2 3 4 6 7 5 8`.

        An **inversion** is any pair in which the larger number comes first. The two need not be neighbours. How many are there?
      ja: |
        解けるかどうかは、盤面の乱れ具合を数えれば、動かさなくても分かります。空きマスを飛ばして、タイルを上の行から順に読みましょう。この**読む順番**は、下の盤面なら `1 2 3 4 6 7 5 8` です。

        大きい数が先に来ているペアを**逆転**（転倒）といいます。隣どうしでなくてもかまいません。逆転は何組あるでしょう？
    board: {position: 1 2 3/4 0 6/7 5 8}
    question:
      answer: inversions position=1 2 3/4 0 6/7 5 8
      choices:
        - value: "1"
          why: {en: "(7, 5) is one. But 6 comes before 5 too, although they are not neighbours.", ja: "(7, 5) のほかに、隣どうしではありませんが、6も5より先に来ています。"}
        - value: "2"
          why: {en: "They are (6, 5) and (7, 5).", ja: "(6, 5) と (7, 5) の2組です。"}
        - value: "6"
          why: {en: "That counts the blank as a 0. It is no tile, and is in no pair.", ja: "空きマスを0として数えると6になりますが、空きマスはペアに含めません。"}
  - id: 1
    quiz: [inversions]
    about: {en: "Counting all inversions", ja: "逆転の数え方"}
    text:
      en: |
        To miss none, take each tile in turn, and count the **smaller tiles after it**. Then add up.

        This board reads `4 1 3 2 6 5 7 8`. After 4 come three smaller tiles. What is the total?
      ja: |
        数えもれを防ぐには、タイルを1枚ずつ見て、**その後ろにある、より小さいタイル**を数え、最後に合計します。

        この盤面は `4 1 3 2 6 5 7 8` です。4の後ろには、小さいタイルが3枚あります。逆転は全部で何組でしょう？
    board: {position: 4 1 3/2 6 5/7 8 0}
    question:
      answer: inversions position=4 1 3/2 6 5/7 8 0
      choices:
        - value: "3"
          why: {en: "Those are just 4's. Go on with 1, 3 and the rest.", ja: "それは4の分だけです。1、3と続けて数えましょう。"}
        - value: "4"
          why: {en: "Look at 3, and at 6: each has one smaller tile after it.", ja: "3と6に注目してください。どちらも後ろに小さいタイルが1枚あります。"}
        - value: "5"
          why: {en: "Three for 4, one for 3, and one for 6.", ja: "4の後ろに3枚、3の後ろに1枚、6の後ろに1枚です。"}
  - id: 2
    about: {en: "The test on 3x3", ja: "3x3の判定"}
    text:
      en: |
        On 3x3, that count is the whole test: if it is **even**, the board can be solved, and if it is odd, it cannot. The goal has 0, which is even. The next lessons show why the test works.

        Can this one be solved?
      ja: |
        3x3では、この数だけで判定できます。逆転の数が**偶数**なら必ず解け、奇数なら解けません。ゴールの逆転は0組で、偶数です。これで判定できる理由は、この後のレッスンで説明します。

        この盤面は解けるでしょうか？
    figures: {total: inversions position=1 2 3/5 0 6/4 8 7}
    board: {position: 1 2 3/5 0 6/4 8 7}
    question:
      answer: verdict position=1 2 3/5 0 6/4 8 7
      choices:
        - value: slide.solvable
          label: {en: Solvable, ja: 解ける}
          why: {en: "(5, 4) and (6, 4) are two. Look at the last row for one more.", ja: "(5, 4) と (6, 4) のほかに、最後の行にもう1組あります。"}
        - value: slide.unsolvable
          label: {en: Unsolvable, ja: 解けない}
          why: {en: "(5, 4), (6, 4) and (8, 7) make {total}, which is odd.", ja: "逆転は (5, 4)、(6, 4)、(8, 7) の{total}組で、奇数です。"}
