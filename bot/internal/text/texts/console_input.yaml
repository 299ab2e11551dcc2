console.form:
  en: "**{title}**\n{label}\n-# Type or paste it. An empty line ends it."
  ja: "**{title}**\n{label}\n-# 入力するか貼り付けてください。空の行で確定します。"
console.form-empty:
  en: "Nothing was entered, so nothing was done."
  ja: "入力がなかったため、取りやめました。"
console.form-too-long:
  en: "That is more than {limit} characters. Save it as a file, and give the command `file:` and its path."
  ja: "{limit}文字を超えています。ファイルに保存して、コマンドの `file:` にそのパスを指定してください。"
console.no-file:
  en: "There is no file {path}."
  ja: "{path} というファイルはありません。"
console.bad-file:
  en: "{path} is not an ordinary file that can be read."
  ja: "{path} は読み込める通常のファイルではありません。"

console.ahead:
  en: "in {span}"
  ja: "{span}後"
console.ago:
  en: "{span} ago"
  ja: "{span}前"
console.seconds:
  one: "{count} second"
  en: "{count} seconds"
  ja: "{count}秒"
console.minutes:
  one: "{count} minute"
  en: "{count} minutes"
  ja: "{count}分"
console.hours:
  en: "{count} hours"
  ja: "{count}時間"
console.days:
  en: "{count} days"
  ja: "{count}日"
