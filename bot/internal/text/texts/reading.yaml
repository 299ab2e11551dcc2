# What is said about files, forms and pasted text.

file.too_large:
  en: "That is more than 2 MB, which is all that I read at once."
  ja: "一度に読み取れるのは2MBまでです。"
