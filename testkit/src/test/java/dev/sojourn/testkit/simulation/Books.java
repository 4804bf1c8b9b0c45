package dev.sojourn.testkit.simulation;

import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * What each player must own, and what they may have been told, according to the simulation's own
 * accounting. Only durable changes are entered, so it stays correct across a crash at any moment.
 */
final class Books {
  private static final String ITEMS = "items";

  /** By message key: what the message claims, as counts of events or of goods. */
  private static final Map<String, Function<Message, Goods>> CLAIMS =
      Map.ofEntries(
          Map.entry(
              "rtp.landed-paid", said -> Goods.of("landed", 1).and("fares", figure(said, "price"))),
          Map.entry("reward.coins", said -> Goods.coins(figure(said, "coins"))),
          Map.entry("reward.item", said -> Goods.of(ITEMS, figure(said, "count"))),
          Map.entry("site.learned", said -> Goods.of(Goods.KNOWLEDGE, figure(said, "points"))),
          Map.entry("dungeon.terms.paid", said -> Goods.of("fees", figure(said, "cost"))),
          once("dungeon.entered", "entered a run"),
          once("dungeon.offer.picked", "picked a powerup"),
          once("dungeon.lives.left", "lost a life"),
          once("dungeon.ending.completed", "left a completed run"),
          once("dungeon.ending.missed", "left a run"),
          once("dungeon.exit.forfeited", "left a run"),
          once("dungeon.exit.died", "left a run"),
          once("dungeon.exit.removed", "left a run"),
          once("site.woke", "woke a site"),
          once("site.enlisted", "joined a site"),
          once("site.ending.completed", "completed a site"),
          once("site.ending.retreat", "retreated"),
          once("site.ending.collapse", "saw a collapse"),
          once("player.party.joined", "saw the party grow"));

  private final Records records;
  private final Trace trace;
  private final Map<String, Goods> due = new HashMap<>();
  private final Map<String, Goods> granted = new HashMap<>();
  private final Map<String, Goods> deeds = new HashMap<>();
  private final Map<String, Goods> told = new HashMap<>();
  private final Set<String> changed = new TreeSet<>();

  Books(Records records, Trace trace) {
    this.records = records;
    this.trace = trace;
  }

  /** Enters a reward. */
  void grant(String player, Goods goods) {
    granted.merge(player, goods, Goods::plus);
    gain(player, goods);
  }

  /** Enters any other gain, or a cost if it is negative. */
  void gain(String player, Goods goods) {
    due.merge(player, goods, Goods::plus);
    changed.add(player);
  }

  void note(String player, String deed, long times) {
    deeds.merge(player, Goods.of(deed, times), Goods::plus);
    if (times > 0) {
      trace.reach(deed);
    }
  }

  /** Checks after each commit that the players whom it affects own exactly what they are due. */
  void balance(List<Records.Change> commit) {
    commit.stream().map(Records.Change::owner).filter(Cast.NAMES::contains).forEach(changed::add);
    for (String player : changed) {
      Goods surplus = records.wealth(player).minus(due.getOrDefault(player, Goods.NONE));
      // A reward's command is consumed when it runs, so only a surplus of commands is wrong.
      Goods wrong = surplus.and(Goods.COMMANDS, Math.max(0, -surplus.get(Goods.COMMANDS)));
      if (!wrong.equals(Goods.NONE)) {
        trace.violate(Rule.CONSERVED, player + " owns " + wrong + " more than they are due");
      }
    }
    changed.clear();
  }

  void hear(String player, Message said) {
    Optional.ofNullable(CLAIMS.get(said.key()))
        .ifPresent(claim -> check(player, claim.apply(said), said.key()));
  }

  void hearCommandFor(String player) {
    check(player, Goods.of(Goods.COMMANDS, 1), "by a reward's command");
  }

  /**
   * Forgets the messages that a crash kept from being sent, so that they cannot excuse a later
   * false message.
   */
  void forgetUnsaid() {
    Cast.NAMES.forEach(player -> told.put(player, truth(player)));
  }

  private void check(String player, Goods claim, String how) {
    Goods unfounded = told.merge(player, claim, Goods::plus).minus(truth(player));
    if (claim.amounts().keySet().stream().anyMatch(name -> unfounded.get(name) > 0)) {
      trace.violate(
          Rule.TOLD_IS_DURABLE,
          player + " was told " + how + " " + claim + ", which a crash would undo");
    }
  }

  private Goods truth(String player) {
    Goods handed = granted.getOrDefault(player, Goods.NONE).minus(records.waiting(player));
    return deeds.getOrDefault(player, Goods.NONE).plus(handed).and(ITEMS, handed.items());
  }

  private static Map.Entry<String, Function<Message, Goods>> once(String key, String deed) {
    return Map.entry(key, said -> Goods.of(deed, 1));
  }

  private static long figure(Message said, String name) {
    return ((Number) said.arguments().get(name)).longValue();
  }
}
