package dev.sojourn.server.boot;

import dev.sojourn.formats.anvil.WorldFolder;
import dev.sojourn.runtime.config.ServerFolder;
import java.util.List;
import java.util.Optional;

/** What the command line says of a server. It outranks the config. */
public record ServeOptions(
    ServerFolder folder,
    Optional<WorldFolder> world,
    boolean replaceWorld,
    Optional<Integer> port,
    Optional<String> bind,
    boolean offline,
    List<String> operators) {}
