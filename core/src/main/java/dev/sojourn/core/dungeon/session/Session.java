package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The stored state of one run of a dungeon. It exists from its first member's arrival until its
 * last has left, which may be long after it has ended.
 *
 * @param deaths by player; kept after a player leaves, so that rejoining gives no fresh lives
 * @param ranked false once staff powers have been used in it, so that it sets no best time
 */
public record Session(
    UUID id,
    Booking booking,
    Plot plot,
    Timeline timeline,
    Map<UUID, Member> members,
    Map<UUID, Integer> deaths,
    Progress progress,
    Payments payments,
    boolean ranked,
    Optional<Ending> ending) {

  public static final Kind<Session> KIND =
      Kind.json(
          "dungeon_session",
          Session.class,
          Map.of("/payments", Payments.NONE, "/ranked", true, "/plot/contents", Optional.empty()));

  public Session {
    members = Map.copyOf(members);
    deaths = Map.copyOf(deaths);
    if (!plot.slot().holds(plot.arrivalPoint())) {
      throw new IllegalArgumentException("The arrival of run " + id + " is outside its slot");
    }
  }

  /** A new run that its first member is about to join. */
  public static Session opening(UUID id, Booking booking, Plot plot, Timeline timeline) {
    return new Session(
        id,
        booking,
        plot,
        timeline,
        Map.of(),
        Map.of(),
        Progress.NONE,
        Payments.NONE,
        true,
        Optional.empty());
  }

  /** Whether the run has not ended. A run is still active during its extraction. */
  public boolean active() {
    return ending.isEmpty();
  }

  /** True from the start until the extraction, which is while hazards and tick scripts run. */
  public boolean contested() {
    return active() && timeline.extraction().isEmpty();
  }

  /** Where dead members respawn: at the last checkpoint, or else at the arrival point. */
  public Location revivalPoint() {
    return progress
        .waypoints()
        .checkpoint()
        .map(feet -> Feet.on(Scenery.VOID_WORLD, feet))
        .orElseGet(plot::arrivalPoint);
  }

  public Optional<Member> member(UUID player) {
    return Optional.ofNullable(members.get(player));
  }

  /** Whether a player is a member, and came before the extraction. */
  public boolean isEarner(UUID player) {
    return member(player).filter(member -> !member.onlooker()).isPresent();
  }

  /**
   * Whether it has been cleared and its winners paid. Whatever happens next, it ends as completed.
   */
  public boolean isWon() {
    return payments.winners().isPresent();
  }

  /** Those who were paid for clearing it, whether or not they are still members. */
  public List<UUID> winners() {
    return payments.winners().orElse(List.of());
  }

  public Session unranked() {
    return new Session(
        id, booking, plot, timeline, members, deaths, progress, payments, false, ending);
  }

  public Session with(Plot changed) {
    return new Session(
        id, booking, changed, timeline, members, deaths, progress, payments, ranked, ending);
  }

  public Session with(Payments changed) {
    return new Session(
        id, booking, plot, timeline, members, deaths, progress, changed, ranked, ending);
  }

  public Session with(Timeline changed) {
    return new Session(
        id, booking, plot, changed, members, deaths, progress, payments, ranked, ending);
  }

  public Session with(Progress changed) {
    return new Session(
        id, booking, plot, timeline, members, deaths, changed, payments, ranked, ending);
  }

  public Session with(UUID player, Member member) {
    return withMembers(Copies.with(members, player, member));
  }

  public Session without(UUID player) {
    return withMembers(Copies.without(members, player)).with(payments.withoutFee(player));
  }

  public Session withDeathOf(UUID player) {
    Map<UUID, Integer> more = Copies.with(deaths, player, deaths.getOrDefault(player, 0) + 1);
    return new Session(
        id, booking, plot, timeline, members, more, progress, payments, ranked, ending);
  }

  /**
   * Returns this run as ended. Its progress and powerups are dropped; members who have yet to leave
   * stay.
   */
  public Session ended(Ending how) {
    Map<UUID, Member> bare = new HashMap<>(members);
    bare.replaceAll((player, member) -> member.onlooker() ? Member.ONLOOKER : Member.NEW);
    return new Session(
        id,
        booking,
        plot,
        timeline,
        bare,
        deaths,
        Progress.NONE,
        payments,
        ranked,
        Optional.of(how));
  }

  private Session withMembers(Map<UUID, Member> changed) {
    return new Session(
        id, booking, plot, timeline, changed, deaths, progress, payments, ranked, ending);
  }
}
