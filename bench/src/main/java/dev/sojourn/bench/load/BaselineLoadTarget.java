package dev.sojourn.bench.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** The baseline: {@link BareMinestomServer}, with an arena in place of each run and each site. */
final class BaselineLoadTarget implements LoadTarget {
  private final ServerJvmProcess jvm;
  private final AtomicInteger arenas = new AtomicInteger();

  BaselineLoadTarget(Path options, Path folder) throws IOException {
    String classPath = System.getProperty("java.class.path");
    jvm =
        new ServerJvmProcess(
            options, folder, List.of("-cp", classPath, BareMinestomServer.class.getName()));
  }

  @Override
  public ServerJvmProcess jvm() {
    return jvm;
  }

  @Override
  public void enterDungeon(Party party) {
    String command = "arena " + arenas.getAndIncrement();
    party.members().forEach(member -> member.type(command, RtpWalkerBehaviour.LANDED));
  }

  @Override
  public void activateSite(Party party) {
    enterDungeon(party);
  }

  @Override
  public ActivityCount activityCount() {
    return new ActivityCount(0, 0);
  }
}
