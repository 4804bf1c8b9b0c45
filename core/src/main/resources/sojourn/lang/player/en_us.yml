player:
  storage-unavailable: "<bad>The server cannot save just now, so that has to wait. Try again in a moment."
  busy:
    teleport: "<bad>You are already being teleported."
    site: "<bad>You are working a site. Finish it, or use <key>/site retreat</key>."
    dungeon: "<bad>You are in a dungeon. Finish it, or use <key>/dungeon leave</key>."
