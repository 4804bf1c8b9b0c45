package dev.sojourn.testkit.simulation;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.player.Accounts;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.testkit.sim.SimMob;
import dev.sojourn.testkit.sim.SimPlayer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A bot that mostly plays on in its current activity, and now and then does something random. */
final class Actor {
  private static final List<String> ANY_LINE =
      List.of(
          "rtp",
          "rtp west",
          "rtp menu",
          "site survey",
          "site activate",
          "site retreat",
          "dungeon leave",
          "dungeon ready",
          "dungeon decline",
          "dungeon powerup",
          "party leave",
          "rewards");

  private final String name;
  private final Life life;
  private final Dice dice;
  private final Trace trace;
  private final Books books;
  private final boolean listless;

  /** The bot's planned steps. Each step returns the ticks until the next. */
  private final Deque<IntSupplier> plan = new ArrayDeque<>();

  private @Nullable CompletableFuture<Accounts.Login> login;
  private @Nullable SimPlayer player;
  private int wakesAt;

  /** With {@code listless}, the bot often gives up halfway, which lets deadlines expire. */
  Actor(String name, boolean listless, Life life, Dice dice, Trace trace, Books books) {
    this.listless = listless;
    this.name = name;
    this.life = life;
    this.dice = dice;
    this.trace = trace;
    this.books = books;
    wakesAt = trace.now() + dice.below(dice.oneIn(5) ? 120 : 10);
  }

  void tick() {
    if (trace.now() >= wakesAt) {
      wakesAt = trace.now() + (isOnline() ? act() : logIn());
    }
  }

  boolean isOnline() {
    return player != null && player.isOnline();
  }

  SimPlayer player() {
    return Objects.requireNonNull(player);
  }

  /** Takes the next step of a login. Anything may happen on the server between two steps. */
  int logIn() {
    if (login == null) {
      login = life.server.accounts.open(Cast.idOf(name));
    } else if (login.isDone()) {
      if (login.join() instanceof Accounts.Login.Opened opened) {
        log("joins");
        plan.clear();
        player = life.platform.connect(name, opened.account().body(life.platform.spawn()));
        player.audience().follow(this::hear);
      } else if (login.join() instanceof Accounts.Login.AlreadyHere) {
        trace.violate(Rule.NO_LEAK, name + "'s account was left open");
      }
      login = null;
    }
    return 1 + dice.below(3);
  }

  int type(String line) {
    log("/" + line);
    player().act(() -> life.execute(player(), line));
    return dice.below(6);
  }

  int walk(Location to) {
    log("walks to " + to.block());
    player().walkTo(to);
    return 1;
  }

  /** Takes coins from outside the three systems, as from an operator. */
  int findCoins(int coins) {
    log("finds " + coins + " coins");
    Commit commit = life.server.journal.begin();
    life.server.coins.credit(commit, player(), coins);
    player().body().count(Records.FOUND + Goods.COINS, coins);
    life.server.accounts.save(commit, player()).submit();
    return 1;
  }

  int discard(Predicate<Item> unwanted) {
    log("throws things away");
    player().pockets().items().stream()
        .filter(unwanted.and(item -> item.tag(Luggage.LENT).isEmpty()))
        .forEach(item -> player().body().count(Records.FOUND + item.material(), -item.count()));
    player().pockets().remove(unwanted, Integer.MAX_VALUE);
    return 2;
  }

  private int act() {
    if (!player().isAlive()) {
      return dice.oneIn(5) ? quit() : deed("respawns", player()::respawn);
    }
    if (dice.oneIn(12)) {
      return doAnything();
    }
    if (!plan.isEmpty()) {
      return plan.remove().getAsInt();
    }
    Optional<Menus.Menu> menu = life.platform.menus().shownTo(player());
    if (menu.isPresent()) {
      int slot = dice.pick(menu.get().buttons().keySet().stream().sorted().toList());
      return dice.oneIn(6)
          ? deed("shuts a menu", () -> life.platform.menus().dismiss(player()))
          : deed("clicks " + slot, () -> life.platform.menus().click(player(), slot));
    }
    if (player().location().world().equals(Scenery.VOID_WORLD)) {
      return delve();
    }
    return life.sites.registry().heldBy(player().id()).map(this::work).orElseGet(this::setOut);
  }

  private int doAnything() {
    return switch (dice.below(12)) {
      case 0, 1 -> quit();
      case 2, 3 -> deed("dies", player()::die);
      case 4 -> deed("is hurt", () -> player().hurt(3));
      case 5 -> walk(life.platform.spawn());
      case 6 -> find("cobblestone", 36 * 64 - dice.below(2) * 200);
      case 7 -> discard(dice.oneIn(2) ? item -> true : item -> item.count() > 32);
      default -> type(dice.pick(ANY_LINE));
    };
  }

  private int setOut() {
    if (life.server.coins.balance(player()) < 20 && !dice.oneIn(4)) {
      return findCoins(25 + dice.below(30));
    }
    return switch (dice.below(10)) {
      case 0, 1 -> type(dice.pick(List.of("rtp", "rtp west"))) + dice.below(30);
      case 2, 3, 4 -> goToARuin();
      case 5, 6, 7 -> enter(Content.GATEWAYS.get(dice.oneIn(3) ? Content.CELLAR : Content.ARENA));
      case 8 -> type("party invite " + dice.pick(Cast.NAMES));
      default -> type("rewards") + dice.below(30);
    };
  }

  private int goToARuin() {
    Optional<Location> friends =
        life.server.parties.membersOf(player().id()).stream()
            .flatMap(friend -> life.sites.registry().heldBy(friend).stream())
            .map(site -> site.coordinate().location())
            .findFirst();
    plan.add(() -> type("site survey") + 5);
    plan.add(() -> dice.oneIn(6) ? 0 : find("bread", 1));
    plan.add(() -> type("site activate"));
    return walk(friends.orElse(dice.pick(Content.RUINS)));
  }

  private int enter(Location portal) {
    plan.add(() ->
        player().location().world().equals(portal.world())
            ? walk(portal) + 42 + dice.below(10)
            : 0);
    return walk(portal.plus(0, 0, -2)) + 1;
  }

  private int work(ActiveSiteRuntime site) {
    if (site.nodesDone() > 0 && dice.oneIn(12)) {
      return type("site retreat");
    }
    if (listless && dice.oneIn(3)) {
      return giveUp();
    }
    if (dice.oneIn(40)) {
      return walk(life.platform.spawn()) + 150;
    }
    return fight().orElseGet(() -> walk(site.locate(site.openNodes().getFirst().at())) + 6);
  }

  private int delve() {
    BlockPos feet = player().location().block();
    if (dice.oneIn(listless ? 3 : 40)) {
      return giveUp();
    }
    if (dice.oneIn(3)) {
      return deed(
          "looks for a chest",
          () -> {
            for (int cell = 0; cell < 9; cell++) {
              BlockPos near = feet.plus(cell % 3 - 1, 0, cell / 3 - 1);
              if (life.underworld().block(near).id().equals("minecraft:barrel")) {
                player().useBlock(near);
              }
            }
          });
    }
    Optional<Location> portal =
        life.platform.props().all().stream()
            .filter(prop -> prop.what().equals("dungeon.portal.return-label"))
            .map(label -> label.at().plus(0, feet.y() - label.at().y(), 0))
            .filter(place -> place.distanceTo(player().location()) < 10)
            .findFirst();
    return portal.isPresent() && dice.oneIn(25) ? walk(portal.get()) + 45 : fight().orElse(6);
  }

  private Optional<Integer> fight() {
    return life.platform.mobs().within(player().location(), 24).stream()
        .findFirst()
        .map(mob -> deed("kills a mob", () -> ((SimMob) mob).killedBy(player())));
  }

  private int find(String material, int count) {
    Item item = Item.of(material).times(count);
    player().body().count(Records.FOUND + item.material(), count - player().pockets().add(item));
    return deed("finds " + material, () -> {});
  }

  private int giveUp() {
    return (dice.oneIn(3) ? quit() : deed("dawdles", () -> {})) + 220;
  }

  private int quit() {
    return deed("quits", player()::quit) + dice.below(dice.oneIn(3) ? 150 : 4);
  }

  private int deed(String what, Runnable deed) {
    log(what);
    deed.run();
    return dice.below(8);
  }

  private void hear(Message said) {
    trace.log(() -> name + " is told " + Trace.describe(said));
    trace.reach(said.key());
    books.hear(name, said);
    switch (said.key()) {
      case "dungeon.ready.ask" -> answer(dice.oneIn(5) ? "dungeon decline" : "dungeon ready");
      case "player.party.invited" -> answer("party accept");
      default -> {}
    }
  }

  private void answer(String line) {
    plan.clear();
    plan.add(() -> type(line) + 20);
    wakesAt = Math.min(wakesAt, trace.now() + dice.below(10));
  }

  private void log(String what) {
    trace.log(() -> name + " " + what);
  }
}
