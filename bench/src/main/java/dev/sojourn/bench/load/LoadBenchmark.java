package dev.sojourn.bench.load;

import dev.sojourn.bench.load.Plan.Part;
import dev.sojourn.bench.measure.Benchmark;
import dev.sojourn.bench.measure.Scorecard;
import dev.sojourn.bench.measure.Target;
import dev.sojourn.bench.measure.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Measures whether a full server keeps up, how it compares with bare Minestom, and how many clients
 * overload it.
 */
public final class LoadBenchmark implements Benchmark {
  /** Time for the JIT compiler, and for the heap to reach its steady size under load. */
  private static final Duration WARM_UP = Duration.ofSeconds(30);

  private static final Duration SETTLING = Duration.ofSeconds(6);
  private static final Duration BARE = Duration.ofSeconds(30);
  private static final Duration STEP = Duration.ofSeconds(18);
  private static final int MOST_STEPS = 8;

  @Override
  public void run(Workbench bench, Scorecard card) throws IOException, InterruptedException {
    Plan plan = Plan.parse(bench.arguments());
    Path folder = plan.keep.orElse(bench.scratch()).toAbsolutePath();
    Mix mix = new Mix(plan.clients);
    try {
      Optional<Stretch> bare = Optional.empty();
      if (plan.parts.contains(Part.BARE)) {
        bare = Optional.of(bare(bench, folder.resolve("bare"), mix));
        Report.troubles("Bare Minestom", bare.get(), card);
      }
      if (plan.parts.contains(Part.SOJOURN) || plan.parts.contains(Part.RAMP)) {
        serve(bench, plan, folder.resolve("sojourn"), bare, card);
      }
      if (!plan.parts.contains(Part.SOJOURN)) {
        bare.ifPresent(alone -> Report.alone("Bare Minestom", alone, card));
      }
    } catch (Stuck stuck) {
      card.figure("Times that the load could not be set up", 1, "", Target.atMost(0));
      card.note(String.valueOf(stuck.getMessage()));
    }
  }

  @Override
  public boolean failsOnMiss() {
    return true;
  }

  private static Stretch bare(Workbench bench, Path folder, Mix mix)
      throws IOException, InterruptedException {
    bench.progress("Bringing " + mix.clients() + " clients to bare Minestom");
    Host host = new Bare(jvmOptions(bench), folder);
    try (ServerJvm jvm = host.jvm();
        Swarm swarm = new Swarm(jvm.port())) {
      new Muster(host, swarm).growTo(mix);
      Thread.sleep(WARM_UP);
      return Stretch.watch(host, swarm, mix, BARE);
    }
  }

  private static void serve(
      Workbench bench, Plan plan, Path folder, Optional<Stretch> bare, Scorecard card)
      throws IOException, InterruptedException {
    Mix mix = new Mix(plan.clients);
    bench.progress("Bringing " + mix.clients() + " clients to Sojourn");
    Host host =
        new Served(
            jvmOptions(bench), bench.checkout().resolve("server/target/sojourn.jar"), folder);
    try (ServerJvm jvm = host.jvm();
        Swarm swarm = new Swarm(jvm.port())) {
      Muster muster = new Muster(host, swarm);
      muster.growTo(mix);
      bench.progress("Warming up");
      Thread.sleep(WARM_UP);
      if (plan.parts.contains(Part.SOJOURN)) {
        double before = jvm.liveMegabytes("before");
        Thread.sleep(SETTLING);
        bench.progress("Watching for " + plan.seconds + " seconds");
        Stretch stretch = Stretch.watch(host, swarm, mix, Duration.ofSeconds(plan.seconds));
        Report.full(stretch, bare, card);
        card.ratio(
            "Live heap: after / before",
            jvm.liveMegabytes("after"),
            before,
            "MB",
            Target.atMost(1.1));
      }
      if (plan.parts.contains(Part.RAMP)) {
        card.note(ramp(bench, plan, host, swarm, muster, card));
      }
    }
  }

  private static Path jvmOptions(Workbench bench) {
    return bench.checkout().resolve("deploy/jvm.options");
  }

  /**
   * Adds clients, and load in proportion, until a check fails. That failure does not fail the
   * benchmark.
   */
  private static String ramp(
      Workbench bench, Plan plan, Host host, Swarm swarm, Muster muster, Scorecard card)
      throws IOException, InterruptedException {
    int most = plan.clients + MOST_STEPS * plan.step;
    for (int clients = plan.clients + plan.step; clients <= most; clients += plan.step) {
      bench.progress("Ramping to " + clients + " clients");
      Mix mix = new Mix(clients);
      List<String> misses;
      try {
        muster.growTo(mix);
        Thread.sleep(SETTLING);
        Stretch stretch = Stretch.watch(host, swarm, mix, STEP);
        card.figure("Ramp, " + clients + " clients: tick, p99", stretch.tickMillis(99), "ms");
        misses = Report.misses(stretch);
      } catch (Stuck stuck) {
        misses = List.of(String.valueOf(stuck.getMessage()));
      }
      if (!misses.isEmpty()) {
        return "It breaks at %s clients. %s.".formatted(clients, String.join(". ", misses));
      }
    }
    return "It holds at %s clients, where the ramp ends.".formatted(most);
  }
}
