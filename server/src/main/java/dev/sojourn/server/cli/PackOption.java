package dev.sojourn.server.cli;

import dev.sojourn.runtime.addon.AddOns;
import dev.sojourn.runtime.wiring.Systems;
import dev.sojourn.server.authoring.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --pack} of the commands that work on an author's content. */
final class PackOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Option(
      names = "--pack",
      paramLabel = "PACK",
      description = "A datapack, as a folder or a zip. Repeat it for several, lowest first.")
  List<Path> packs = new ArrayList<>();

  /** Its warnings go to standard error. */
  Library open() {
    return new Library(packs, Systems.with(AddOns.none()), spec.commandLine().getErr()::println);
  }
}
