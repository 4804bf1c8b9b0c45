package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Location;
import dev.sojourn.testkit.simulation.Records.Change;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Works out from each commit what has happened, and adds its costs and rewards to the expected
 * balances.
 */
final class Auditor {
  /** In blocks: a site's radius. */
  private static final double EDGE = 12;

  private final Records records;
  private final Books books;
  private final Trace trace;
  private final Map<String, Instant> landedAt = new HashMap<>();

  /** The id of the run, then the name of the player. */
  private final Set<List<String>> emptiedChests = new HashSet<>();

  /** Members who came after their run was won. They pay nothing, and earn nothing. */
  private final Set<String> onlookers = new HashSet<>();

  /** By the id of the run: who was in it when it was cleared. */
  private final Map<String, List<String>> winners = new HashMap<>();

  /** By ruin, by player: the objectives that their retreats have been paid for. */
  private final Map<String, Map<String, Long>> salvaged = new HashMap<>();

  Auditor(Records records, Books books, Trace trace) {
    this.records = records;
    this.books = books;
    this.trace = trace;
  }

  void audit(List<Change> commit, Scene scene) {
    for (Change change : commit) {
      switch (change.kind()) {
        case "body" -> body(change, scene);
        case "dungeon_session" -> run(change, scene);
        case "site_checkpoint" -> site(change, commit, scene);
        case "site" -> ledger(change);
        case "party" -> party(change);
        case "reward" -> parcel(change);
        case "site_charm" ->
            books.grant(change.owner(), Tariff.WELCOME.times(change.isNew() ? 1 : 0));
        default -> {}
      }
    }
    books.balance(commit);
    List<String> busy =
        Stream.concat(records.runs().stream(), records.sites().stream())
            .flatMap(group -> Records.members(group).stream())
            .toList();
    if (Set.copyOf(busy).size() < busy.size()) {
      trace.violate(Rule.ONE_ACTIVITY, "The members of all runs and sites are " + busy);
    }
  }

  private void body(Change body, Scene scene) {
    String player = body.owner();
    books.gain(player, growth(body, Records.FOUND));
    growth(body, Records.LANDED)
        .amounts()
        .forEach((region, times) -> land(player, region, times, scene));
  }

  private void land(String player, String region, long times, Scene scene) {
    long fare = Tariff.FARES.get(region) * times;
    books.gain(player, Goods.coins(-fare));
    books.note(player, "landed", times);
    books.note(player, "fares", fare);
    if (records.runOf(player).isPresent() || records.isAtASite(player)) {
      trace.violate(Rule.ONE_ACTIVITY, player + " was teleported out of a run or a site");
    }
    Instant last = landedAt.put(player, scene.at());
    if (last != null && last.plus(Tariff.TELEPORT_COOLDOWN).isAfter(scene.at())) {
      trace.violate(Rule.FAIR, player + " was teleported within their cooldown");
    }
  }

  private void run(Change run, Scene scene) {
    JsonNode known = run.after().isMissingNode() ? run.before() : run.after();
    Tariff.Dungeon dungeon = Tariff.DUNGEONS.get(known.at("/booking/dungeon").asString());
    List<String> members = Records.members(run.after());
    boolean won = !run.before().at("/progress/scripts/won").isMissingNode();
    onlyIn(run.after(), run.before()).forEach(player -> enter(player, won ? 0 : dungeon.fee()));
    for (String player : onlyIn(run.before(), run.after())) {
      onlookers.remove(player);
      books.note(player, "left a run", 1);
      books.note(
          player,
          "left a completed run",
          endingOf(run.before()).equals("COMPLETED") && hasWon(run, player) ? 1 : 0);
      trace.reachIf(
          Records.isLive(run.before()) && hasWon(run, player), "a winner left in the extraction");
    }
    List<String> paid =
        members.stream()
            .filter(one -> !onlookers.contains(one))
            .filter(one -> dungeon.paysTheOffline() || scene.online().containsKey(one))
            .toList();
    for (String player : members) {
      UUID id = Cast.idOf(player);
      books.note(player, "picked a powerup", rise(run, "/members/" + id + "/powerups"));
      books.note(player, "lost a life", rise(run, "/deaths/" + id));
    }
    paid.forEach(player ->
        books.grant(player, Tariff.FIGHT.times(rise(run, "/progress/scripts/won/count"))));
    boolean cleared =
        run.after().at("/timeline/extraction").isObject()
            || endingOf(run.after()).equals("COMPLETED");
    if (cleared && winners.putIfAbsent(run.id(), paid) == null) {
      paid.forEach(player -> books.grant(player, dungeon.prize()));
    }
    if (Records.isLive(run.before()) && !endingOf(run.after()).isEmpty()) {
      finish(run, dungeon, scene);
    }
  }

  private boolean hasWon(Change run, String player) {
    return winners.getOrDefault(run.id(), List.of()).contains(player);
  }

  private void enter(String player, long fee) {
    if (fee == 0) {
      onlookers.add(player);
    }
    books.gain(player, Goods.coins(-fee));
    books.note(player, "entered a run", 1);
    books.note(player, "fees", fee);
  }

  private void finish(Change run, Tariff.Dungeon dungeon, Scene scene) {
    String ending = endingOf(run.after());
    trace.reach("a run ended " + ending);
    if (ending.equals("COMPLETED")) {
      List<String> paid = winners.get(run.id());
      trace.reachIf(paid.size() > 1, "a party completed a run");
      trace.reachIf(!scene.online().keySet().containsAll(paid), "paid while offline");
      trace.reachIf(trace.wasResumed(run.id()), "completed a resumed run");
    } else if (winners.containsKey(run.id())) {
      trace.violate(Rule.FAIR, "Run " + run.id() + " was cleared, and ended " + ending);
    } else if (ending.equals("BROKEN")) {
      Records.members(run.after())
          .forEach(player -> books.grant(player, Goods.coins(dungeon.fee())));
      if (!scene.troubled()) {
        trace.violate(Rule.RESUMED, "Run " + run.id() + " broke for no reason");
      }
    }
  }

  /** Detects an opened chest by its reward, which is the only record that it leaves. */
  private void parcel(Change parcel) {
    if (parcel.isNew() && parcel.id().contains("/chest/")) {
      records
          .runOf(parcel.owner())
          .filter(run -> emptiedChests.add(List.of(run.get("id").asString(), parcel.owner())))
          .ifPresent(run -> {
            books.grant(parcel.owner(), Tariff.CHEST);
            trace.reach("opened a chest");
          });
    }
  }

  private void party(Change party) {
    if (!onlyIn(party.after(), party.before()).isEmpty()) {
      Records.members(party.after()).forEach(player -> books.note(player, "saw the party grow", 1));
    }
  }

  private void ledger(Change ruin) {
    boolean active = ruin.after().path("lifecycle").asString("").equals("ACTIVE");
    if (active
        != records.all("server", "site_checkpoint").stream()
            .anyMatch(site -> site.at("/charter/ref").equals(ruin.after().get("ref")))) {
      trace.violate(Rule.RESUMED, "The ledger and the checkpoints disagree on " + ruin.id());
    }
  }

  private void site(Change site, List<Change> commit, Scene scene) {
    if (site.isNew()) {
      String owner = Cast.named(site.after().at("/charter/owner").asString());
      books.gain(owner, Tariff.WAKING.times(-1));
      books.note(owner, "woke a site", 1);
    } else if (site.after().isMissingNode()) {
      commit.stream()
          .filter(change -> change.kind().equals("site") && change.id().equals(site.id()))
          .findAny()
          .ifPresentOrElse(
              ruin -> end(site, ruin.after(), crew(site, commit, scene)),
              () -> trace.violate(Rule.RESUMED, "The checkpoint of " + site.id() + " was lost"));
    } else {
      onlyIn(site.after(), site.before()).forEach(player -> books.note(player, "joined a site", 1));
    }
  }

  /**
   * The players whom a site pays. One who enters in its last tick is in no checkpoint, but is paid.
   */
  private static Set<String> crew(Change site, List<Change> commit, Scene scene) {
    JsonNode anchor = site.before().at("/charter/footprint/coordinate/anchor");
    Location heart = Content.at(anchor.get("x").asInt(), anchor.get("z").asInt());
    Set<String> crew = new TreeSet<>(Records.members(site.before()));
    commit.stream()
        .map(Change::owner)
        .filter(one ->
            scene.online().containsKey(one) && scene.online().get(one).distanceTo(heart) <= EDGE)
        .forEach(crew::add);
    return crew;
  }

  private void end(Change site, JsonNode ruin, Set<String> crew) {
    long done =
        site.before()
            .get("nodes")
            .valueStream()
            .filter(node -> node.get("done").asBoolean())
            .count();
    Map<String, Long> paidBefore = salvaged.computeIfAbsent(site.id(), id -> new HashMap<>());
    if (ruin.get("lifecycle").asString().equals("COMPLETED")) {
      if (done != Tariff.OBJECTIVES - 1) {
        trace.violate(
            Rule.FAIR, site.id() + " was completed straight from " + done + " objectives");
      }
      paidBefore.clear();
      crew.forEach(player -> pay(player, "completed a site", Tariff.LOOT.plus(Tariff.RELIC)));
      trace.reachIf(crew.size() > 1, "a party completed a site");
      trace.reachIf(
          trace.wasResumed(site.before().at("/charter").toString()), "completed a resumed site");
    } else if (ruin.get("readyAt").asLong() == 0) {
      for (String player : crew) {
        long fresh = Math.max(0, done - paidBefore.getOrDefault(player, 0L));
        paidBefore.merge(player, done, Math::max);
        pay(player, "retreated", Tariff.FINDS.times(fresh));
        trace.reachIf(fresh > 0, "retreated with finds");
        trace.reachIf(fresh < done, "retreated from the same objective twice");
      }
    } else {
      Goods spoils = done == 0 ? Goods.NONE : Tariff.RUBBLE.times(done).plus(Tariff.RELIC);
      crew.forEach(player -> pay(player, "saw a collapse", spoils));
    }
  }

  private void pay(String player, String deed, Goods spoils) {
    books.note(player, deed, 1);
    books.grant(player, spoils);
  }

  private static String endingOf(JsonNode run) {
    return run.path("ending").isString() ? run.get("ending").asString() : "";
  }

  private static List<String> onlyIn(JsonNode group, JsonNode other) {
    return Records.members(group).stream()
        .filter(one -> !Records.members(other).contains(one))
        .toList();
  }

  private static Goods growth(Change body, String prefix) {
    return Records.statistics(body.after(), prefix)
        .minus(Records.statistics(body.before(), prefix));
  }

  /** By how much a number, or the sum of an object's numbers, has gone up. */
  private static long rise(Change change, String pointer) {
    return Math.max(0, total(change.after().at(pointer)) - total(change.before().at(pointer)));
  }

  private static long total(JsonNode node) {
    return node.isNumber() ? node.asLong() : node.valueStream().mapToLong(JsonNode::asLong).sum();
  }
}
