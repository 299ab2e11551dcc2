# One Japanese word for each thing. A test fails any text that has a word or pattern listed under "not".
# Sentences are in です・ます. A number of 億 or more also gets a reading, as in （約10兆）.
- {en: peg, ja: 柱, not: [杭, ペグ]}
- {en: disk, ja: 円盤, not: ['ディスク\d', 円板]}
- {en: tile, ja: タイル, not: [ピース, 駒, パネル]}
- {en: blank, ja: 空きマス, not: [空白マス, ブランク, 空マス]}
- {en: board or position (状態 in a search), ja: 盤面, not: [配置, 局面]}
- {en: goal, ja: ゴール, not: [目標, 完成形]}
- {en: fewest moves, ja: 最短手数, not: [最少手数, 最小手数]}
- {en: the method, ja: 基本手順, not: [解き方どおり, 解き方に沿, メソッド]}
- {en: whole-line move, ja: 複数枚をまとめて, not: [一列まとめて, 1列まとめて]}
- {en: inversion (counted in 組), ja: 逆転, not: [転倒数, 反転数, '逆転[:は]? ?\d+個']}
- {en: operator, ja: 操作（オペレータ）, not: [オペレーター, '(^|[^（])オペレータ']}
- {en: examine a state, ja: 調べる, not: [訪問, 状態数の上限]}
- {en: review, ja: 振り返り, not: [レビュー]}
- {en: daily puzzle, ja: 今日の15パズル, not: [デイリー]}
- {en: assisted, ja: ヒントなどを使った, not: [アシスト]}
- {en: Bousch, ja: ブーシュ, not: [ブッシュ]}
- {en: Frame–Stewart method, ja: フレーム–スチュワート法, not: [Stewart法]}
- {en: server, ja: サーバー, not: [ギルド]}
