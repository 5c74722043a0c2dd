package searchlight.view.export.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.AddHasCdp;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumDriverCommandExecutor;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

/**
 * An installed Chromium, used as a student would use it. Nothing is downloaded. The programs are found on the PATH, or
 * by the properties {@code browser} and {@code browser.driver}. If they are missing, a test is skipped, unless
 * {@code browser.required} is true.
 */
final class Browser implements AutoCloseable {
    enum Screen {
        PHONE(390, 844),
        LAPTOP(1280, 720);

        private final int width;
        private final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String SETTLED = "document.body.ariaBusy === 'false'";

    private final RemoteWebDriver driver;
    private final HasCdp devTools;
    private Screen screen = Screen.LAPTOP;

    private Browser(RemoteWebDriver driver) {
        devTools = new AddHasCdp().getImplementation(driver.getCapabilities(), new RemoteExecuteMethod(driver));
        this.driver = driver;
        driver.manage().timeouts().scriptTimeout(PATIENCE);
    }

    static Browser start() {
        Optional<File> browser = program("browser", "chromium", "google-chrome");
        Optional<File> driver = program("browser.driver", "chromedriver");
        if (driver.isEmpty()) {
            String missing = "The web page's tests need chromium and chromedriver on the PATH,"
                    + " or -Dbrowser=FILE and -Dbrowser.driver=FILE.";
            assertThat(Boolean.getBoolean("browser.required")).as(missing).isFalse();
            System.err.println(missing + " They are SKIPPED.");
            assumeTrue(false, missing);
        }
        ChromeOptions options = new ChromeOptions()
                .addArguments("--headless=new", "--disable-gpu", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update")
                // Otherwise each page that is opened starts a process, and another to spare.
                .addArguments(
                        "--process-per-site",
                        "--renderer-process-limit=1",
                        "--disable-features=SpareRendererForSitePerProcess,BackForwardCache,RenderDocument");
        // On Windows and macOS the browser is not on the PATH, and the driver knows where it is installed.
        browser.ifPresent(options::setBinary);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driver.orElseThrow())
                .withTimeout(PATIENCE)
                .build();
        // ChromeDriver itself needs Selenium's manager, which is left out because it downloads programs.
        return new Browser(new RemoteWebDriver(
                new ChromiumDriverCommandExecutor(
                        service, new AddHasCdp().getAdditionalCommands(), ClientConfig.defaultConfig()),
                options));
    }

    private static Optional<File> program(String property, String... names) {
        Stream<Path> candidates = System.getProperty(property) != null
                ? Stream.of(Path.of(System.getProperty(property)))
                : Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(names)
                                .flatMap(name -> Stream.of(name, name + ".exe"))
                                .map(name -> new File(folder, name).toPath()));
        return candidates.filter(Files::isExecutable).map(Path::toFile).findFirst();
    }

    /** Opens a page on a device that has not seen it before, in light mode and with no animation. */
    void open(Path page, Screen size) {
        screen = size;
        driver.get("about:blank");
        devTools.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        size.width,
                        "height",
                        size.height,
                        "deviceScaleFactor",
                        1,
                        "mobile",
                        size == Screen.PHONE));
        devTools.executeCdpCommand(
                "Storage.clearDataForOrigin", Map.of("origin", "file://", "storageTypes", "local_storage"));
        prefer("light", "reduce");
        driver.get(page.toUri().toString());
        settle();
    }

    /** Sets the device's colour scheme, and whether it wants less motion. */
    void prefer(String colours, String motion) {
        devTools.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", colours),
                                Map.of("name", "prefers-reduced-motion", "value", motion))));
    }

    /** Loads an address afresh, as when it has been sent to someone. */
    void follow(String address) {
        driver.get("about:blank");
        driver.get(address);
        settle();
    }

    String address() {
        return requireNonNull(driver.getCurrentUrl());
    }

    void goBack() {
        driver.navigate().back();
        settle();
    }

    String text(String selector) {
        return find(selector).getText();
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    void tap(String selector) {
        tap(find(selector));
    }

    /** Taps the button whose name begins with these words. */
    void tapButton(String name) {
        // Asking the browser for a name is slow, so only the buttons that hold these words are asked about.
        List<?> likely = (List<?>) run(
                "return [...document.querySelectorAll('main button')].filter((own) => (own.ariaLabel + own.textContent).includes(arguments[0]))",
                name);
        tap(likely.stream()
                .map(WebElement.class::cast)
                .filter(button -> button.getAccessibleName().startsWith(name))
                .findFirst()
                .orElseThrow());
    }

    private void tap(WebElement element) {
        run("arguments[0].scrollIntoView({block: 'nearest'})", element);
        tap(centre(element));
    }

    /** With a finger on a phone, and with the mouse on a laptop. */
    void tap(Point point) {
        PointerInput.Kind kind = screen == Screen.PHONE ? PointerInput.Kind.TOUCH : PointerInput.Kind.MOUSE;
        run(
                "window.clicked = false; addEventListener('click', () => { window.clicked = true; }, {once: true, capture: true})");
        new Actions(driver, Duration.ZERO)
                .setActivePointer(kind, kind.name())
                .moveToLocation(point.x, point.y)
                .click()
                .perform();
        await("window.clicked && " + SETTLED);
    }

    /** The middle of the first text in the picture that reads like this. */
    Point written(String text) {
        return centre((WebElement) run(
                "return [...document.querySelectorAll('#pictures text')].find((own) => own.textContent === arguments[0])",
                text));
    }

    private Point centre(WebElement element) {
        List<?> middle = (List<?>) run(
                "const box = arguments[0].getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                element);
        return new Point(((Number) middle.get(0)).intValue(), ((Number) middle.get(1)).intValue());
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Waits until an expression is true. */
    void await(String condition) {
        driver.executeAsyncScript("const done = arguments[0]; const check = () => (" + condition
                + ") ? done() : setTimeout(check, 5); check();");
    }

    /** The rules of axe that the page breaks just now, each with the elements that break it. */
    List<?> accessibilityFaults() {
        if (run("return window.axe === undefined").equals(true)) {
            try (InputStream axe = requireNonNull(Browser.class.getResourceAsStream("/axe.min.js"))) {
                run(new String(axe.readAllBytes(), UTF_8));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return (List<?>) driver.executeAsyncScript("""
                axe.run({resultTypes: ['violations']}).then(({violations}) =>
                    arguments[0](violations.map(({id, nodes}) => id + ': ' + nodes.map((node) => node.html))));
                """);
    }

    /** What the page has logged since this was last asked: errors, and anything that its policy blocked. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    private void settle() {
        await(SETTLED);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
