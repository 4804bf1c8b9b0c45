package dev.sojourn.core.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sojourn.api.dungeon.Powerup;
import dev.sojourn.core.command.Commands;
import dev.sojourn.core.dungeon.definition.Aim;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Plot;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.party.Parties;
import dev.sojourn.core.party.Party;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.testkit.sim.FlatLand;
import dev.sojourn.testkit.sim.SimMob;
import dev.sojourn.testkit.sim.SimPlatform;
import dev.sojourn.testkit.sim.SimPlayer;
import dev.sojourn.testkit.sim.SimServer;
import dev.sojourn.testkit.sim.SimWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A simulated server with dungeons, and helpers for playing them in tests. */
final class Delve {
  static final Kind<Session> SESSION = Session.KIND;
  static final BlockPos GATEWAY = new BlockPos(10, FlatLand.FEET, 10);

  final SimServer server;
  final SimPlatform platform;
  final SimWorld underworld;
  final Parties parties;
  final List<RunEvent> events = new ArrayList<>();

  private final DungeonContent content;
  private final Dungeons dungeons;
  private final Commands commands;

  /** A first start, with a gateway to the dungeon that this YAML defines. */
  Delve(String definition, Powerup... added) {
    this(new SimServer(), Crypt.content(definition, added));
  }

  Delve(SimServer server, DungeonContent content) {
    this.server = server;
    this.content = content;
    platform = server.platform;
    underworld = platform.worlds().get(Scenery.VOID_WORLD);
    platform.events().on(RunEvent.class, events::add);
    DungeonPorts ports = portsOf(server);
    parties = platform.await(Parties.load(server.journal));
    DungeonRecords records = recordsOf(server, parties);
    // Each start of a server uses different random numbers, as a real one does.
    RandomGenerator random = new SplittableRandom(platform.clock().millis());
    dungeons = server.run(platform.await(Dungeons.load(ports, records, content, random)));
    commands = new Commands(platform.clock());
    commands.register(dungeons.command());
    platform
        .scheduler()
        .global()
        .execute(() -> dungeons.install(Crypt.ID, commit -> Optional.of(overworld(GATEWAY))));
    platform.tick();
  }

  Delve crash() {
    return new Delve(server.crash(), content);
  }

  Delve restart() {
    return new Delve(server.restart(), content);
  }

  /** Restarts with dungeons switched off. */
  SimServer switchOff() {
    SimServer off = server.restart();
    Parties none = off.platform.await(Parties.load(off.journal));
    off.run(Dungeons.dormant(portsOf(off), recordsOf(off, none)));
    return off;
  }

  void reload(String definition) {
    platform
        .scheduler()
        .global()
        .execute(() -> dungeons.reload(Crypt.content(definition).dungeons()));
    pass(5);
  }

  SimPlayer join(String name) {
    return server.join(name);
  }

  /** Logs in, and goes through the gateway. */
  SimPlayer enter(String name) {
    return enter(join(name));
  }

  SimPlayer enter(SimPlayer player) {
    stepInto(player, overworld(GATEWAY));
    platform.tickUntil(() -> isInside(player));
    server.settle();
    return player;
  }

  /** Logs these players in, as one party. */
  List<SimPlayer> party(String... names) {
    List<SimPlayer> players = Stream.of(names).map(this::join).toList();
    List<Party.Member> members =
        players.stream().map(p -> new Party.Member(p.id(), p.name())).toList();
    Commit commit = server.journal.begin();
    members.stream().skip(1).forEach(next -> parties.join(commit, members.getFirst(), next));
    commit.submit();
    return players;
  }

  /** Stands in the gateway for long enough to be let in, if nothing is in the way. */
  SimPlayer knock(SimPlayer player) {
    stepInto(player, overworld(GATEWAY));
    pass(60);
    return player;
  }

  void setCoins(SimPlayer player, long balance) {
    Commit commit = server.journal.begin();
    server.coins.debit(commit, player, coins(player));
    server.coins.credit(commit, player, balance);
    commit.submit();
  }

  /** Walks into a portal from beside it. */
  void stepInto(SimPlayer player, Location portal) {
    player.walkTo(portal.plus(0, 0, 2));
    platform.tick();
    player.walkTo(portal);
  }

  /** Walks to a marker of the player's run, and waits for a scan of the triggers. */
  void visit(SimPlayer player, String marker) {
    player.walkTo(place(player, marker));
    pass(10);
  }

  /** Lets time pass, and then what it changed become durable. */
  void pass(int ticks) {
    platform.tick(ticks);
    server.settle();
  }

  void slayAll(SimPlayer player) {
    mobs().forEach(mob -> mob.killedBy(player));
    pass(2);
  }

  void run(SimPlayer player, String line) {
    type(player, line);
    server.settle();
  }

  /** Runs a command without advancing time. */
  void type(SimPlayer player, String line) {
    player.act(() -> commands.execute(player, line));
  }

  /** Clicks the first choice of the open menu. */
  void pick(SimPlayer player) {
    platform.menus().click(player, Collections.min(menu(player).orElseThrow().buttons().keySet()));
    server.settle();
  }

  Optional<Menus.Menu> menu(SimPlayer player) {
    return platform.menus().shownTo(player);
  }

  List<SimMob> mobs() {
    return platform.mobs().all();
  }

  /** The runs in the database. */
  List<Session> sessions() {
    return server.database.recordsOfKind(SESSION.name()).values().stream()
        .map(SESSION.decode())
        .toList();
  }

  Session sessionOf(SimPlayer player) {
    return sessions().stream()
        .filter(s -> s.member(player.id()).isPresent())
        .findAny()
        .orElseThrow();
  }

  Blueprint blueprint(SimPlayer player) {
    Plot plot = sessionOf(player).plot();
    return Crypt.draw(content, plot.seed(), plot.slot().origin());
  }

  Location place(SimPlayer player, String marker) {
    Aim aim = new Aim(Optional.of(marker), BlockPos.ORIGIN);
    return Location.standingIn(
        Scenery.VOID_WORLD, blueprint(player).place(aim, BlockPos.ORIGIN).orElseThrow());
  }

  /** How many cells of the gate are still solid. */
  long bars(SimPlayer player) {
    return blueprint(player).gates().getFirst().cells().stream()
        .filter(cell -> !underworld.block(cell).isAir())
        .count();
  }

  long coins(SimPlayer player) {
    return server.coins.balance(player);
  }

  Location where(SimPlayer player) {
    Location[] place = new Location[1];
    player.act(() -> place[0] = player.location());
    return place[0];
  }

  boolean isInside(SimPlayer player) {
    return where(player).world().equals(Scenery.VOID_WORLD);
  }

  void assertBackAtTheGateway(SimPlayer player) {
    assertThat(where(player)).isEqualTo(overworld(GATEWAY).plus(0, 0.02, 0));
    assertThat(server.activities.of(player.id())).isEmpty();
  }

  /** No run is stored, and nothing of one is left in the world. */
  void assertNothingIsLeft() {
    pass(5);
    assertThat(sessions()).isEmpty();
    assertThat(mobs()).isEmpty();
    assertThat(underworld.scenery()).isZero();
    assertThat(underworld.tickets()).isZero();
    assertThat(underworld.loadedChunks()).isZero();
    assertThat(platform.props().all()).noneMatch(prop -> prop.at().world().equals(underworld.id()));
  }

  static Location overworld(BlockPos feet) {
    return Location.standingIn("overworld", feet);
  }

  private static DungeonPorts portsOf(SimServer server) {
    SimPlatform platform = server.platform;
    return new DungeonPorts(
        platform.scheduler(),
        platform.events(),
        platform.players(),
        platform.worlds(),
        platform.worlds(),
        platform.props(),
        platform.menus(),
        platform.vitals(),
        platform.luggage(),
        platform.mobs(),
        platform.screens(),
        server.encounters,
        platform::spawn);
  }

  private static DungeonRecords recordsOf(SimServer server, Parties parties) {
    return new DungeonRecords(
        server.journal,
        server.time,
        server.accounts,
        server.activities,
        server.coins,
        server.cooldowns,
        parties,
        server.rewards,
        server.effects);
  }
}
