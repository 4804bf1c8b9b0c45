package dev.sojourn.bench.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** Sojourn's own jar, on a generated world, with a dungeon and a site whose fights never end. */
final class SojournLoadTarget implements LoadTarget {
  private static final String CONFIG =
      """
      server: {seed: 1, view-distance: %s, max-players: 10000}
      rtp: {cooldown: 0s}
      access:
        groups:
          default:
            permissions: [sojourn.dungeon.admin, sojourn.site.admin, sojourn.tp]
      """
          .formatted(ClientChunkCache.VIEW_DISTANCE);

  private static final String HORDE =
      """
      [{"entries": [{"entity": "zombie", "count": 4}, {"entity": "skeleton", "count": 2}]}]\
      """;

  private static final String BARROW = "/sojourn/pack/data/sojourn/dungeons/barrow.json";

  /** Added to the Barrow. A new wave comes when the last is dead, and the dead come back. */
  private static final String DUNGEON =
      """
      {"modes": ["must_complete"], "time_limit_ticks": 144000, "max_runs": 1024,
       "scaling": {"count": 0},
       "scripts": [
         {"id": "horde", "trigger": "session_started", "actions": [%1$s]},
         {"id": "more", "trigger": "hazard_cleared", "hazard": "horde", "replay_mode": "repeatable",
          "actions": [%1$s]}]}
      """
          .formatted("{\"marker\": \"entry\", \"name\": \"horde\", \"waves\": " + HORDE + "}");

  /**
   * A site with haunting pressure that keeps its stability, and whose objective takes too long to
   * finish.
   */
  private static final String SITE =
      """
      {"runtime": {
         "stability": {"decay": 0.1, "per_guardian": 0, "per_death": 0},
         "pressure": {"kind": "haunting", "haunts": [{"entries": [{"entity": "zombie"}]}]},
         "phases": {"onset": {"rest": "2s", "waves": %s}},
         "objectives": [{"kind": "channel", "nodes": 4, "work": "10m"}]},
       "recovery": {"relic": {"tendency": "filter", "lean": "arcane"}}}
      """
          .formatted(HORDE);

  private static final Pattern RUNS = Pattern.compile("Dungeons: ([\\d,]+) active");
  private static final Pattern SITES = Pattern.compile("Sites: ([\\d,]+) active");
  private static final int MAX_PLACES_TRIED = 5;

  private final ServerJvmProcess jvm;

  SojournLoadTarget(Path options, Path jar, Path folder) throws IOException {
    Path pack = folder.resolve("datapacks/bench/data/bench");
    write(folder.resolve("sojourn.yml"), CONFIG);
    write(pack.resolve("dungeons/horde.json"), endlessBarrow());
    write(pack.resolve("sites/siege.json"), SITE);
    List<String> serve =
        List.of("-jar", jar.toString(), "serve", "--offline", "--port=0", "--dir=" + folder);
    jvm = new ServerJvmProcess(options, folder, serve);
  }

  @Override
  public ServerJvmProcess jvm() {
    return jvm;
  }

  @Override
  public void enterDungeon(Party party) {
    formParty(party);
    party.members().forEach(member -> member.type("dungeon enter bench:horde", "You enter"));
  }

  @Override
  public void activateSite(Party party) {
    formParty(party);
    LoadClient leader = party.leader();
    findAndActivateSite(leader);
    party.followers().forEach(one -> one.type("tp " + leader.name(), "You join your party"));
  }

  @Override
  public ActivityCount activityCount() {
    List<Integer> counts = jvm.query("sojourn status", List.of(RUNS, SITES));
    return new ActivityCount(counts.get(0), counts.get(1));
  }

  private static String endlessBarrow() throws IOException {
    JsonMapper json = new JsonMapper();
    try (InputStream barrow = SojournLoadTarget.class.getResourceAsStream(BARROW)) {
      // Updating a tree adds to its lists.
      return json.readerForUpdating(json.readTree(barrow)).readValue(DUNGEON).toString();
    }
  }

  private static void formParty(Party party) {
    for (LoadClient follower : party.followers()) {
      party.leader().type("party invite " + follower.name(), "You invited");
      follower.type("party accept", follower.name() + " joined");
    }
  }

  /** A random place may have too little level ground for a site, or be too near to another. */
  private static void findAndActivateSite(LoadClient leader) {
    for (int tried = 0; tried < MAX_PLACES_TRIED; tried++) {
      leader.type("rtp", RtpWalkerBehaviour.LANDED);
      leader.type("site mark bench:siege", "Marked");
      leader.type("site survey", "Surveyed");
      if (leader.type("site activate", "wakes|safe ground|overlaps").contains("wakes")) {
        return;
      }
    }
    throw new LoadSetupException(leader.name() + " found no place for a site");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
