package dev.pyc.api.plugin;

/**
 * A command-line option, given as {@code --name=VALUE}. A bare {@code --name} has the value {@code true}.
 *
 * @param name the name without dashes
 */
public record PluginOption(String name, String defaultValue, String description) {}
