package dev.sojourn.core.site.runtime;

import dev.sojourn.core.encounter.Encounter;
import dev.sojourn.core.encounter.EncounterState;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.site.type.Objective;
import dev.sojourn.formats.block.BlockPos;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One place where an objective is to be done, and its progress. */
public final class SiteNode {
  /** Blocks from a node within which a member channels it. */
  public static final double CHANNEL_RADIUS = 4;

  private final int step;
  private final Objective objective;
  private final BlockPos at;
  private int work;
  private boolean done;
  private boolean contested;
  private @Nullable UUID worker;
  private @Nullable Encounter wardens;

  SiteNode(Objective objective, Saved saved, Encounters encounters) {
    this.objective = objective;
    this.step = saved.step();
    this.at = saved.at();
    this.work = saved.work();
    this.done = saved.done();
    this.wardens = saved.wardens().map(encounters::open).orElse(null);
  }

  /**
   * A node in a checkpoint.
   *
   * @param step which of the type's objectives it belongs to
   */
  public record Saved(
      int step, BlockPos at, int work, boolean done, Optional<EncounterState> wardens) {}

  public Objective objective() {
    return objective;
  }

  public BlockPos at() {
    return at;
  }

  public boolean isDone() {
    return done;
  }

  /** From 0 to 1. */
  public double progress() {
    return (double) work / objective.workTicks();
  }

  /** Adds ticks of work, and says whether that is all it needs. */
  public boolean work(int ticks) {
    work = Math.min(objective.workTicks(), work + ticks);
    return work == objective.workTicks();
  }

  /** Whether a guardian stands so close that channelling has stopped. */
  public boolean isContested() {
    return contested;
  }

  public void setContested(boolean contested) {
    this.contested = contested;
  }

  /** Who is brushing here, or carrying this node's core. */
  public Optional<UUID> worker() {
    return Optional.ofNullable(worker);
  }

  public void assign(UUID member) {
    worker = member;
  }

  public void release() {
    worker = null;
  }

  public boolean isCarried() {
    return objective.kind() == Objective.Kind.CARRY && worker != null;
  }

  /** The fight at this node, once it has begun. */
  public Optional<Encounter> wardens() {
    return Optional.ofNullable(wardens);
  }

  public void guardWith(Encounter fight) {
    wardens = fight;
  }

  public void finish() {
    done = true;
    release();
    dismissWardens();
  }

  int step() {
    return step;
  }

  void dismissWardens() {
    wardens().ifPresent(Encounter::close);
    wardens = null;
  }

  Saved save() {
    return new Saved(step, at, work, done, wardens().map(Encounter::state));
  }
}
