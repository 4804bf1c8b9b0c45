package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.World;
import dev.sojourn.core.rtp.config.RegionConfig;
import dev.sojourn.core.rtp.spot.LiveCheck;
import dev.sojourn.core.rtp.spot.Rejection;
import dev.sojourn.core.rtp.spot.Spot;
import dev.sojourn.core.rtp.spot.Verdict;
import dev.sojourn.formats.block.Environment;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Keeps one region's queues filled with spots, and hands the spots out.
 *
 * <pre>
 * chunk pool ─pick→ backlog ─search→ cold ─warm→ hot ─request→ a player
 * </pre>
 */
public final class Supply implements Handle {
  private final Plan plan;
  private final Workshop workshop;
  private final LiveCheck check;
  private final Rejections rejections = new Rejections();
  private final Tickets tickets;
  private final Territory territory;
  private final Scouts scouts;
  private final ColdQueue cold;
  private final Crew warmers;
  private final HotQueue hot;
  private final Reserves reserves;
  private final BiomeRecall recall;
  private final BiomeLines biomeLines;
  private final Scan scan;
  private boolean closed;

  /**
   * It does nothing until {@link #pulse} is called. Nothing else may use {@code random} afterwards.
   */
  public Supply(RegionConfig config, World world, Workshop workshop, RandomGenerator random) {
    Scheduler scheduler = workshop.scheduler();
    this.plan = Plan.of(config, world);
    this.workshop = workshop;
    this.check = new LiveCheck(plan.rule(), workshop.verifiers(), scheduler);
    this.tickets = new Tickets(world);
    this.recall = new BiomeRecall(random);
    this.territory = new Territory(plan, scheduler, workshop.journal(), rejections, recall);
    this.scouts = new Scouts(territory, backlog(), crew(), check, random);
    this.cold = new ColdQueue(plan, workshop.journal());
    this.warmers = crew();
    this.hot = new HotQueue(plan.cache().hot(), taken -> cold.spend(taken.entry()));
    this.reserves = new Reserves(taken -> cold.spend(taken.entry()));
    this.biomeLines = new BiomeLines(plan, territory, recall, this::crew, check, random);
    this.scan =
        new Scan(plan, territory, new Explorers(plan, territory, crew(), check, random), workshop);
    cold.restore(plan.cache().hot() + plan.cache().cold(), scheduler.global());
  }

  /** Takes a spot, or joins the end of the queue of waiters. Any thread. */
  public Offer ask(Waiter waiter, Optional<String> biome) {
    return offer(waiter, biome, false);
  }

  /**
   * Like {@link #ask}, for a waiter whose spot proved unsafe: they go to the front of the queue.
   */
  public Offer askAgain(Waiter waiter, Optional<String> biome) {
    return offer(waiter, biome, true);
  }

  /** Opens a reserve of that many spots. Only waiting players are served before it. Any thread. */
  public Reserve reserve(int spots) {
    return reserves.open(spots);
  }

  /** The biomes in which it has seen a safe spot. Any thread. */
  public Set<String> biomes() {
    return recall.biomes();
  }

  public Environment environment() {
    return plan.world().environment();
  }

  public Scan scan() {
    return scan;
  }

  /** Checks a reserved spot just before its use, as {@link LiveCheck#confirm} does. Any thread. */
  public void confirm(Spot spot, Consumer<Verdict> then) {
    check.confirm(
        spot,
        verdict -> {
          if (verdict instanceof Rejection why) {
            rejections.count(why);
          }
          then.accept(verdict);
        });
  }

  /** Refills the queues. Called each tick. */
  public void pulse() {
    territory.pulse();
    reserves.reclaim().forEach(this::cool);
    biomeLines.pulse();
    hot.expect(cold.size() + warmers.busy() == 0 ? territory.shortage() : Optional.empty());
    boolean urgent = hot.waiting() > 0;
    boolean mayWork = urgent || (!workshop.pace().isStrained() && workshop.journal().isAccepting());
    if (mayWork && territory.isOpen() && cold.isRestored()) {
      warm();
      scouts.pulse(lacking(), urgent, this::found);
    }
    scan.pulse(mayWork && !urgent);
  }

  public Stock stock() {
    boolean full = cold.isRestored() && wanted() == 0 && lacking() <= 0;
    boolean spent = territory.shortage().isPresent() && cold.size() == 0;
    return new Stock(
        hot.size(),
        reserves.held(),
        cold.size(),
        scouts.backlog(),
        hot.waiting() + biomeLines.waiting(),
        territory.size(),
        (full || spent) && scouts.busy() + warmers.busy() == 0,
        tickets.count(),
        tickets.chunks(),
        rejections.snapshot());
  }

  /** Releases every ticket, and stores what was learned. The queued spots stay stored. */
  @Override
  public void close() {
    closed = true;
    hot.clear();
    reserves.close();
    tickets.close();
    territory.save(Integer.MAX_VALUE);
  }

  private Offer offer(Waiter waiter, Optional<String> biome, boolean again) {
    return biome
        .map(id -> biomeLines.ask(id, waiter, again))
        .orElseGet(() -> hot.ask(waiter, again));
  }

  /** How many more spots must be warmed. */
  private int wanted() {
    return hot.wanted() + reserves.wanted();
  }

  /** How many more spots must be found to fill both queues and serve every waiter. */
  private int lacking() {
    return plan.cache().cold() + wanted() - cold.size() - warmers.busy();
  }

  /** Warms at once, so that a spot that is needed now is not unloaded and loaded again. */
  private void found(ColdQueue.Entry entry) {
    if (!closed) {
      cold.add(entry);
      warm();
    }
  }

  private void warm() {
    while (warmers.busy() < wanted() && warmers.hasFreeHand() && cold.size() > 0) {
      ColdQueue.Entry entry = cold.take().orElseThrow();
      Spot spot = entry.spot();
      if (territory.contains(spot.chunk())) {
        warmers.send(
            spot.chunk(),
            plan.arrivalRadius(),
            then -> confirm(spot, then),
            (verdict, held) -> warmed(new Reservation(entry, held), verdict));
      } else {
        cold.spend(entry);
      }
    }
  }

  private void warmed(Reservation reservation, Verdict verdict) {
    if (closed) {
      return;
    }
    if (verdict instanceof Rejection) {
      reservation.close();
      cold.spend(reservation.entry());
    } else if (!place(reservation)) {
      cool(reservation);
    }
  }

  private boolean place(Reservation reservation) {
    return (hot.waiting() == 0 && reserves.add(reservation)) || hot.add(reservation);
  }

  private void cool(Reservation unused) {
    unused.close();
    cold.putBack(unused.entry());
  }

  /** Empty if the world has no region files, since every pick would then pass the pre-filter. */
  private Optional<Backlog> backlog() {
    int capacity = plan.cache().backlog();
    return plan.files()
        .filter(files -> capacity > 0)
        .map(files ->
            new Backlog(capacity, territory, new Prefilter(plan, files), workshop.scheduler()));
  }

  private Crew crew() {
    Executor global = workshop.scheduler().global();
    return new Crew(plan.world().id(), tickets, workshop.pace(), global);
  }
}
