player:
  storage-unavailable: "<bad>The server cannot save just now, so that has to wait. Try again in a moment."
  busy:
    teleport: "<bad>You are already being teleported."
    site: "<bad>You are working a site. Finish it, or use <key>/site retreat</key>."
    dungeon: "<bad>You are in a dungeon. Finish it, or use <key>/dungeon leave</key>."
  party:
    help:
      show: "Show your party"
      invite: "Invite a player to your party"
      accept: "Accept an invitation"
      kick: "Remove a member"
      leave: "Leave your party"
    members: "Your party, led by <key><leader></key>: <members>."
    none: "<soft>You are in no party. Start one with <key>/party invite</key>."
    inviting: "<good>You invited <key><name></key>."
    invited: "<key><name></key> invites you to a party. Join it with <key>/party accept</key>."
    no-invitation: "<bad>You have no such invitation. One lasts two minutes."
    joined: "<good><key><name></key> joined the party."
    left: "<key><name></key> left the party."
    not-leader: "<bad>Only a party's leader can add or remove members."
    not-member: "<bad><key><name></key> is not in your party."
    taken: "<bad><key><name></key> is in a party already."
    full: "<bad>A party has at most <limit> members."
