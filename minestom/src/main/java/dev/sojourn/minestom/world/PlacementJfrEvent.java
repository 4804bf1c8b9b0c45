package dev.sojourn.minestom.world;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import jdk.jfr.Category;
import jdk.jfr.Enabled;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/**
 * For the flight recorder: a step in putting up a dungeon's layout. Its duration also counts the
 * time for which its thread was paused or had no core, so it has the processor time too.
 */
@Name(PlacementJfrEvent.NAME)
@Label("Placement")
@Category("Sojourn")
@Enabled(false)
@StackTrace(false)
public final class PlacementJfrEvent extends Event implements AutoCloseable {
  public static final String NAME = "sojourn.Placement";

  @Label("Processor Time")
  @Timespan
  long processorTime;

  private transient long processorTimeBefore = -1;

  private PlacementJfrEvent() {}

  /** The step lasts until this is closed, on the same thread. */
  public static PlacementJfrEvent start() {
    PlacementJfrEvent event = new PlacementJfrEvent();
    if (event.isEnabled()) {
      event.processorTimeBefore = threads().getCurrentThreadCpuTime();
      event.begin();
    }
    return event;
  }

  @Override
  public void close() {
    if (processorTimeBefore >= 0) {
      end();
      processorTime = threads().getCurrentThreadCpuTime() - processorTimeBefore;
      commit();
    }
  }

  private static ThreadMXBean threads() {
    return ManagementFactory.getThreadMXBean();
  }
}
