package searchlight.cli;

import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** An option of the command line that gives the setting with the same key, as {@code --ties oldest} does. */
record SettingFlag(String key, String valueLabel, String description) {
    /** Adds it to a command, whose parser will put its value in {@code given}. */
    void addTo(CommandSpec command, Map<String, String> given) {
        command.addOption(OptionSpec.builder("--" + key)
                .paramLabel(valueLabel)
                .description(description)
                .type(String.class)
                .hasInitialValue(false)
                .setter(new CommandLine.Model.ISetter() {
                    @Override
                    public <T> T set(T value) {
                        given.put(key, String.valueOf(value));
                        return value;
                    }
                })
                .build());
    }
}
