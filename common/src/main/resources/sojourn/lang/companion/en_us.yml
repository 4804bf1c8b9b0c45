companion:
  unnamed: "<player>'s wolf"
  follows: "<good><key><name></key> follows you."
  dismissed: "<key><name></key> trots off."
  none: "<bad>You have no companion. <key>/companion call</key> brings one."
  long-name: "<bad>A name can have <key><limit></key> characters at most."
  about:
    companion: "A wolf that follows you everywhere"
    call: "Call your wolf"
    name: "Name your wolf"
    dismiss: "Send your wolf away"
