package dev.sojourn.server.boot;

import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.formats.anvil.WorldFolder;
import java.util.List;
import java.util.Optional;

/** The command-line options of {@code serve}. They override the config. */
public record ServeOptions(
    ServerFolder folder,
    Optional<WorldFolder> world,
    boolean replaceWorld,
    Optional<Integer> port,
    Optional<String> bind,
    boolean offline,
    List<String> operators) {}
