package dev.sojourn.runtime.addon;

import dev.sojourn.api.AddOn;
import dev.sojourn.api.Registrar;
import dev.sojourn.api.dungeon.DungeonExtensions;
import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.rtp.config.Extensions;
import dev.sojourn.formats.document.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The loaded add-ons, and the extensions that they have registered. */
public final class AddOns implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(AddOns.class);

  private final Extensions teleport = new Extensions();
  private final dev.sojourn.core.dungeon.addon.Extensions dungeons =
      new dev.sojourn.core.dungeon.addon.Extensions();
  private final List<String> names = new ArrayList<>();
  private final Handles opened = new Handles();

  private record Offered(TeleportExtensions teleport, DungeonExtensions dungeons)
      implements Registrar {}

  private AddOns() {}

  public static AddOns none() {
    return new AddOns();
  }

  /** Loads the add-ons in a folder's jars. The folder need not exist. */
  public static AddOns in(Path folder) {
    return of(List.of(), folder);
  }

  /**
   * Registers the given add-ons, and then those in the folder's jars, in order of file name.
   *
   * @throws InputException if a jar is broken or an add-on throws; the others have been stopped
   */
  public static AddOns of(List<AddOn> given, Path folder) {
    AddOns all = new AddOns();
    try {
      given.forEach(addOn -> all.admit(addOn, addOn.getClass().getName()));
      for (Path file : AddOnJar.listIn(folder)) {
        for (AddOn addOn : all.opened.add(AddOnJar.open(file)).addOns()) {
          all.admit(addOn, addOn.getClass().getName() + " of " + file);
        }
      }
      return all;
    } catch (InputException refusal) {
      all.close();
      throw refusal;
    }
  }

  public Extensions teleport() {
    return teleport;
  }

  public dev.sojourn.core.dungeon.addon.Extensions dungeons() {
    return dungeons;
  }

  /** Logs the name of each add-on. Call it once the log is open. */
  public void log() {
    names.forEach(name -> LOG.info("Using the add-on {}", name));
  }

  /** Stops the add-ons in reverse order. */
  @Override
  public void close() {
    opened.close();
  }

  private void admit(AddOn addOn, String name) {
    try {
      within(addOn, () -> addOn.register(new Offered(teleport, dungeons)));
    } catch (Throwable fault) {
      throw new InputException(
          "The add-on %s failed: %s. Mend it or take it away."
              .formatted(name, Faults.describe(fault, addOn.getClass())),
          fault);
    }
    names.add(name);
    opened.add(
        () -> Guard.foreign("Stopping the add-on " + name, () -> within(addOn, addOn::stop)));
  }

  private static void within(AddOn addOn, Runnable work) {
    try (Handle _ = ContextLoader.use(addOn.getClass().getClassLoader())) {
      work.run();
    }
  }
}
