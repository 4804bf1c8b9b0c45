# A model-written translation of en_us.yml.
companion:
  unnamed: "<player>的狼"
  follows: "<good><key><name></key>正跟随着你。"
  dismissed: "<key><name></key>跑开了。"
  none: "<bad>你没有伙伴。输入 <key>/companion call</key> 召唤一只。"
  long-name: "<bad>名字最多 <key><limit></key> 个字符。"
  about:
    companion: "一只随你走遍各处的狼"
    call: "召唤你的狼"
    name: "给你的狼起名"
    dismiss: "让你的狼离开"
