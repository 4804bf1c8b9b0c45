package dev.sojourn.core.site.runtime;

import dev.sojourn.core.encounter.Encounter;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.encounter.MobDrop;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.type.BiomeAdjustment;
import dev.sojourn.core.site.type.Objective;
import dev.sojourn.core.site.type.RuntimeParameters;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.List;

/** All the state of one activation, shared by the site services. Closing it removes its mobs. */
public final class ActiveSiteRuntime implements Handle {
  private final Charter charter;
  private final BiomeAdjustment adjustment;
  private final Crew crew = new Crew();
  private final List<SiteNode> nodes;
  private final List<Encounter> guardians = new ArrayList<>();
  private final List<Disturbance> disturbances;
  private final Countdown untilPulse;
  private final Countdown untilGuardians;
  private final List<Cue> cues = new ArrayList<>();
  private final List<MobDrop> drops = new ArrayList<>();
  private long age;
  private double stability;
  private SitePhase phase;

  public ActiveSiteRuntime(Checkpoint from, Encounters encounters) {
    charter = from.charter();
    adjustment = charter.type().adjustmentFor(charter.biome());
    List<Objective> objectives = charter.type().runtime().objectives();
    nodes =
        from.nodes().stream()
            .map(node -> new SiteNode(objectives.get(node.step()), node, encounters))
            .toList();
    from.members().forEach(crew::add);
    from.guardians().forEach(state -> guardians.add(encounters.open(state)));
    disturbances = new ArrayList<>(from.disturbances());
    untilPulse = new Countdown(from.untilPulse());
    untilGuardians = new Countdown(from.untilGuardians());
    age = from.age();
    stability = from.stability();
    phase = from.phase();
  }

  public Charter charter() {
    return charter;
  }

  public RuntimeFootprint footprint() {
    return charter.footprint();
  }

  public SiteCoordinate coordinate() {
    return footprint().coordinate();
  }

  /** The location of a player who stands in this block of the site's dimension. */
  public Location locate(BlockPos feet) {
    return Location.standingIn(coordinate().dimension(), feet);
  }

  public RuntimeParameters parameters() {
    return charter.type().runtime();
  }

  /** A fight that is about to begin here, with the mobs of the site's biome. */
  public EncounterState fightAt(BlockPos place, List<Wave> waves) {
    return EncounterState.opening(
        coordinate().dimension(), place, waves.stream().map(adjustment::localise).toList());
  }

  /** Ticks one of its fights, and keeps what the mobs drop. Returns whether that cleared it. */
  public boolean tickFight(Encounter fight) {
    Encounter.Step step = fight.tick(crew.present());
    drops.addAll(fight.takeDrops());
    return step == Encounter.Step.CLEARED;
  }

  /** What mobs have dropped since the last call. */
  public List<MobDrop> takeDrops() {
    List<MobDrop> taken = List.copyOf(drops);
    drops.clear();
    return taken;
  }

  public BiomeAdjustment adjustment() {
    return adjustment;
  }

  public Crew crew() {
    return crew;
  }

  /** Ticks of pressure so far. */
  public long age() {
    return age;
  }

  public void growOlder() {
    age++;
  }

  public double stability() {
    return stability;
  }

  /** Stability as a share of its base. */
  public double steadiness() {
    return stability / parameters().stability().base();
  }

  /** Stability stays between 0 and its base. */
  public void shiftStability(double by) {
    stability = Math.clamp(stability + by, 0, parameters().stability().base());
  }

  public SitePhase phase() {
    return phase;
  }

  public void enter(SitePhase next) {
    phase = next;
  }

  public List<SiteNode> nodes() {
    return nodes;
  }

  /** The nodes still to be done in the current step. There are none once the site is complete. */
  public List<SiteNode> openNodes() {
    List<SiteNode> open = new ArrayList<>();
    for (SiteNode node : nodes) {
      if (!node.isDone() && (open.isEmpty() || open.getFirst().step() == node.step())) {
        open.add(node);
      }
    }
    return open;
  }

  public int nodesDone() {
    return (int) nodes.stream().filter(SiteNode::isDone).count();
  }

  /** The fights under way, for the pressure service to change. */
  public List<Encounter> guardians() {
    return guardians;
  }

  /**
   * Counts the guardians still to be defeated, whether or not they are in the world, so that
   * unloading a chunk changes nothing.
   */
  public int standingGuardians() {
    return guardians.stream().mapToInt(Encounter::owed).sum();
  }

  /** Oldest first, for the pressure service to change. */
  public List<Disturbance> disturbances() {
    return disturbances;
  }

  public Countdown untilPulse() {
    return untilPulse;
  }

  public Countdown untilGuardians() {
    return untilGuardians;
  }

  public void cue(Cue.Kind kind, BlockPos at) {
    cues.add(new Cue(kind, at));
  }

  /** What has happened since the last call. */
  public List<Cue> takeCues() {
    List<Cue> taken = List.copyOf(cues);
    cues.clear();
    return taken;
  }

  public Checkpoint checkpoint() {
    return new Checkpoint(
        charter,
        List.copyOf(crew.members()),
        age,
        stability,
        phase,
        nodes.stream().map(SiteNode::save).toList(),
        guardians.stream().map(Encounter::state).toList(),
        List.copyOf(disturbances),
        untilPulse.left(),
        untilGuardians.left());
  }

  @Override
  public void close() {
    guardians.forEach(Encounter::close);
    nodes.forEach(SiteNode::dismissWardens);
  }
}
