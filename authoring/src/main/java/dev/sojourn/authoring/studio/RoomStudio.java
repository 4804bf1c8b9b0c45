package dev.sojourn.authoring.studio;

import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.PlayerEvent;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Sender;
import dev.sojourn.platform.game.Displays;
import dev.sojourn.platform.game.GameWorlds;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.incendo.cloud.Command;

/** The entry point for building rooms in the game with {@code /room}. Use it on the tick thread. */
public final class RoomStudio implements ResourceHandle {
  private final HandleGroup running = new HandleGroup();
  private final List<Command.Builder<? extends Sender>> command;

  /** The host interfaces that the studio needs. */
  public record Ports(Scheduler scheduler, EventBus events, GameWorlds worlds, Displays displays) {}

  private RoomStudio(
      StudioMarkRepository marks, StudioPackWriter pack, Ports ports, RecordRepository records) {
    RoomSelectionTracker selections = new RoomSelectionTracker();
    StudioMarkDisplay display =
        running.add(new StudioMarkDisplay(marks, selections, ports.displays()));
    RoomSaveCommands saves =
        running.add(
            new RoomSaveCommands(marks, selections, pack, ports.worlds(), ports.scheduler()));
    running.add(ports.events().on(PlayerEvent.Quit.class, quit -> display.hide(quit.player())));
    running.add(
        ports.events().on(PlayerEvent.Quit.class, quit -> selections.forget(quit.player())));
    command =
        new RoomCommand(
                new StudioMarkCommands(marks, display, records),
                saves,
                selections,
                display,
                ports.worlds())
            .command();
  }

  /**
   * Reads the stored marks. Completes on the tick.
   *
   * @param datapacks the folder in which the pack {@code studio} is made at the first save
   */
  public static CompletableFuture<RoomStudio> load(
      Ports ports, RecordRepository records, Path datapacks) {
    StudioPackWriter pack = new StudioPackWriter(datapacks.resolve(MarkTextReader.NAMESPACE));
    return records
        .load(StudioMark.KIND)
        .thenApplyAsync(
            stored -> new RoomStudio(new StudioMarkRepository(stored), pack, ports, records),
            ports.scheduler().global());
  }

  /** {@code /room}, for the server to register. */
  public List<Command.Builder<? extends Sender>> command() {
    return command;
  }

  @Override
  public void close() {
    running.close();
  }
}
