package searchlight;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    "model.option",
                    "model.trace",
                    "model.problem",
                    "model.strategy",
                    "model.run",
                    "model.search",
                    "model.formula",
                    "model.puzzle",
                    "model.check",
                    "model.grid",
                    "model.sensorless",
                    "model.cube",
                    "model.graph",
                    "model.tiles",
                    "model.slippery",
                    "model.scene",
                    "model.answer",
                    "model.marking",
                    "model.output",
                    "model.trial",
                    "model.exercise",
                    "format",
                    "controller",
                    "view.draw",
                    "view.picture",
                    "view.export",
                    "view.window",
                    "cli")
            .map(name -> "searchlight." + name)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("searchlight");

    @Test
    void packagesUseOnlyThoseAboveThem() {
        for (int index = 0; index < LAYERS.size() - 1; index++) {
            String[] below =
                    LAYERS.stream().skip(index + 1).map(name -> name + "..").toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(index) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(below)
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("searchlight.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyClassButMainIsInALayer() {
        assertThat(CLASSES.stream().map(JavaClass::getName))
                .allMatch(name -> name.startsWith("searchlight.Main")
                        || name.endsWith(".package-info")
                        || LAYERS.stream().anyMatch(layer -> name.startsWith(layer + ".")));
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("searchlight.view.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..")
                .check(CLASSES);
    }

    @Test
    void commandsNeverTouchTheWindow() {
        noClasses()
                .that()
                .resideInAPackage("searchlight.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("searchlight.view.window..")
                .allowEmptyShould(true)
                .check(CLASSES);
    }

    @Test
    void everyPackageSaysWhatBelongsInIt() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            Map<Path, List<String>> folders = files.filter(Files::isRegularFile)
                    .collect(groupingBy(
                            Path::getParent, mapping(file -> file.getFileName().toString(), toList())));
            assertThat(folders)
                    .allSatisfy((folder, names) ->
                            assertThat(names).as(folder.toString()).contains("package-info.java"));
        }
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }
}
