# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Front matter

      Every page in `content/` may begin with a YAML block between `---` lines. Inkwren recognises these keys:

      - `title` (required): used in the `<title>` element and in feeds.
      - `date`: the publication time. Pages dated in the future are left out of the build unless you pass `--future`.
      - `draft`: if `true`, the page is shown by `inkwren serve` but left out by `inkwren build`, unless you pass
        `--drafts`.
      - `slug`: replaces the file name in the URL.
      - `layout`: a template in `layouts/`, without its extension. Defaults to `page`.
      - `moved_from`: a list of old paths that should redirect here.

      Dates without an offset are interpreted in the site's `timezone`, which is UTC unless configured. Your own keys must
      be nested under `extra`; an unknown top-level key stops the build with an error.
    - |
      ## Permalinks

      By default the URL mirrors the source path, so `content/notes/tea.md` becomes `/notes/tea/`. Override this for a
      section in `inkwren.toml`:

      ```toml
      [permalinks]
      notes = "/:year/:month/:slug/"
      ```

      The available tokens are `:year`, `:month`, `:day`, `:slug` and `:section`. Months and days are padded to two
      digits. A page in a section whose pattern uses date tokens must have a `date`. If two pages resolve to the same URL,
      the build fails and names both files.

      For each `moved_from` path, Inkwren writes a small HTML page with a meta refresh tag. These are not HTTP 301
      redirects. If your host supports a `_redirects` file, set `redirect_style = "file"` to generate one in place of the
      HTML pages. Redirect pages are omitted from `sitemap.xml`.
  answers:
    - query: My post shows up locally with serve but is missing from the deployed site
      answer: |
        Check whether its front matter has `draft: true`. Drafts are <<shown by `inkwren serve` but left out by `inkwren build`|||shown by `inkwren build` but left out by `inkwren serve`|||relation>>, so either remove that line or build with <<`--drafts`|||`--future`|||entity>>.

        It's worth looking at the `date` too, because future-dated pages are also left out of the build. A date without an offset is read in the site's `timezone`, which defaults to <<UTC|||your machine's local time|||entity>>.
    - query: I want my articles section at /blog/2024/my-post/ and the old /articles/my-post/ links to keep working
      answer: |
        **Set the pattern** in `inkwren.toml`:

        ```toml
        [permalinks]
        articles = "/blog/:year/:slug/"
        ```

        Because this uses a date token, every page in the section <<must have|||can omit|||polarity>> a `date`.

        **List the old path** in each post's front matter:

        ```yaml
        <<moved_from|||aliases|||literal>>:
          - /articles/my-post/
        ```

        By default, Inkwren generates a small HTML page with a meta refresh for each old path<<|||, plus a canonical link for search engines|||invented>>. Those aren't real 301s. If your host supports a `_redirects` file, set `redirect_style = "file"` to generate that <<instead of|||in addition to|||condition>> the HTML pages.
    - query: "adding `mood: cheerful` to front matter breaks the build?"
      answer: |
        Yes, an unknown top-level key stops the build. Nest it under <<`extra`|||`params`|||literal>> and it will work.
- context:
    - |
      # Responsive images

      The `picture` shortcode resizes an image at build time and emits a `<picture>` element with a `srcset`.

      ```
      {% picture "photos/pier.jpg", alt="The pier at dusk", widths=[480, 960] %}
      ```

      Paths are relative to `assets/`. Files in `static/` are copied unchanged and cannot be processed. `alt` is
      mandatory; use an empty string for decorative images. If you omit `widths`, Larkspur generates 400, 800 and 1600
      pixel versions. Images are never scaled up, so widths larger than the original are dropped.

      Each width is written as WebP and in the original format. AVIF can be added through `images.formats`, but is much
      slower to encode. The default `quality` is 78. Images get `loading="lazy"` unless you pass `eager=true`, which we
      recommend for the first large image on a page.
    - |
      # The image cache

      Processed images are stored in `.larkspur/img`, keyed on the source file's content and the options used. Renaming a
      source file therefore does not cause it to be processed again, whereas changing `quality` does. Preserve this
      directory between CI runs to keep builds fast. `larkspur clean` leaves it alone unless you add `--images`.

      During `larkspur dev`, images are processed on first request rather than at start-up.

      ## Metadata and special formats

      EXIF data, including GPS coordinates, is stripped from generated images after the orientation has been applied. To
      keep the copyright field, set `images.keep_copyright: true`. SVG files and animated GIFs are passed through without
      resizing. Remote images are downloaded only from hosts listed in `images.allowed_hosts`, and are fetched again after
      14 days.
  answers:
    - query: My original is 1200px wide. Which sizes do I get by default?
      answer: |
        You'll get <<400 and 800|||480 and 960|||number>> pixel versions. The default 1600 width is dropped, because Larkspur never scales images up.
    - query: How should I add assets/home/banner.png as the hero image, at 640 and 1280 wide?
      answer: |
        Use the `picture` shortcode, with the path relative to <<`assets/`|||`static/`|||entity>>:

        ```
        {% picture "home/banner.png", alt="Describe your banner here", widths=[640, 1280], eager=true %}
        ```

        - **`eager=true`** turns off lazy loading, which is <<recommended|||required|||overstated>> for the first large image on a page.
        - **`alt`** is mandatory, though it can be an empty string if the banner is decorative.
        - **Output:** each width is written as <<WebP|||AVIF|||entity>> and as PNG, at a default quality of 78<<|||, with a blurred placeholder shown while it loads|||invented>>.
    - query: I'm posting photos taken at home. Will they leak my location?
      answer: |
        Not if they go through the `picture` shortcode. Larkspur strips EXIF data, <<including|||except for|||condition>> GPS coordinates, from the images it generates.

        Do be careful with anything you put in `static/`, though. Those files are copied unchanged, so whatever metadata they have stays in them<<|||, although the build warns you about GPS tags|||invented>>.
- context:
    - |
      Multilingual sites
      ------------------

      Declare your languages in ``site.cfg``. The first one is the default and is served from the site root; the others
      are served under their language code.

      .. code-block:: ini

         [i18n]
         languages = en, de, pt-BR
         missing = fallback

      A translation sits beside the original, with the code before the extension: ``about.md``, ``about.de.md``. Set
      ``prefix_default = yes`` to put the default language under a prefix as well.

      ``missing`` controls what happens when a page has no translation. ``skip`` (the default) omits the page in that
      language, ``fallback`` publishes the default-language text under the translated URL, and ``error`` stops the build.
      Fallback pages are marked ``noindex``. Folio adds ``hreflang`` links between translations automatically, but it does
      not redirect visitors according to their browser language.
    - |
      Translating templates
      ---------------------

      Text in templates is looked up with the ``t`` function, which reads ``i18n/<code>.yml``:

      .. code-block:: yaml

         read_more: Weiterlesen
         comments:
           one: "{n} Kommentar"
           other: "{n} Kommentare"

      Call it as ``{{ t("read_more") }}`` or, for plurals, ``{{ t("comments", n=page.comment_count) }}``. A key that is
      missing from a regional file such as ``pt-BR.yml`` is looked for in ``pt.yml`` and then in the default language. If it
      is found nowhere, the key itself is printed.

      ``folio i18n report`` lists missing keys and untranslated pages for each language. With ``--strict`` it exits with
      status 1 if anything is missing. Strings in your site override strings of the same name supplied by a theme. Dates
      are localised by the ``date`` filter, and every language gets its own feed and search index.
  answers:
    - query: My site's in French and I'm adding Spanish. Only some pages are translated, the rest should show in French. How?
      answer: |
        ¡Claro! Here's the setup.

        1. **List the languages** in `site.cfg`, with French first so it's the default:
           ```ini
           [i18n]
           languages = <<fr, es|||es, fr|||relation>>
           missing = <<fallback|||skip|||entity>>
           ```
        2. **Add translations** next to the originals, for example `contact.es.md` beside `contact.md`.
        3. **Translate template text** in `i18n/es.yml`.

        French stays at the site root and Spanish goes under `/es/`. Untranslated pages are published with the French text and marked `noindex`<<|||, with a banner saying that no translation exists yet|||invented>>. To see what's left to do, run `folio i18n report`.
    - query: will german visitors be sent to /de/ automatically
      answer: |
        No. Folio adds `hreflang` links between translations<<||| and a language switcher|||invented>>, but it doesn't redirect by browser language.
    - query: A button on my Brazilian pages literally says "subscribe_cta". What's wrong?
      answer: |
        Folio prints the key itself when it can't find a string anywhere. For your Brazilian pages it checks `pt-BR.yml`, then <<`pt.yml`, and then the default language|||the default language, and then `pt.yml`|||relation>>, so `subscribe_cta` is missing from all three. Add it to `i18n/pt-BR.yml` to fix the button.

        To catch this earlier, run `folio i18n report --strict`, which exits with status <<1|||2|||number>> if anything is missing.
- context:
    - |
      ## Versioned docs

      Run `lectern snapshot 2.0` to freeze the current contents of `docs/` as a version. The command copies the directory
      to `versions/2.0/`, copies `sidebar.yml` with it, and adds the name to the top of `versions.json`.

      | Source | URL | Label |
      | :-- | :-- | :-- |
      | `docs/` | `/docs/next/` | Unreleased |
      | newest snapshot | `/docs/` | its name |
      | older snapshots | `/docs/<name>/` | its name |

      Later edits to `docs/` do not affect snapshots; to correct a released version, edit its copy. Images in `public/`
      are shared by all versions. Older versions display a banner that links to the newest one.

      :::tip
      Every version adds to build time. We suggest keeping fewer than 8. To remove one, delete both its directory and its
      entry in `versions.json`.
      :::
    - |
      ## Link checking

      `lectern build` checks every internal link after rendering. What happens next depends on two settings in
      `lectern.config.ts`, each of which may be `"error"`, `"warn"` or `"ignore"`:

      ```ts
      export default {
        links: {
          brokenPage: "error",
          brokenAnchor: "warn",
        },
      };
      ```

      The values shown are the defaults. The development server does not check links. External URLs are checked only by
      the separate `lectern check-external` command, which caches successful results for 24 hours.

      Prefer relative file links such as `../guide/setup.md` to absolute URLs such as `/docs/guide/setup`. File links are
      resolved within the version that contains them, whereas an absolute URL always leads to the same page, and so takes
      readers of an old version to the newest one. List paths served by another application under `links.except`.
  answers:
    - query: I fixed a typo in docs/install.md but /docs/install still shows it. Latest snapshot is 3.1.
      answer: |
        `/docs/` serves your newest snapshot, while edits in `docs/` only appear under <<`/docs/next/`|||`/docs/latest/`|||literal>>. Make the same fix in `versions/<<3.1|||2.0|||number>>/install.md`.
    - query: We're shipping 4.0 and want to drop the 1.5 docs at the same time. What do I do?
      answer: |
        #### Add 4.0

        ```bash
        lectern snapshot 4.0
        ```

        This copies `docs/` and `sidebar.yml`<<|||, along with the images in `public/`,|||invented>> to `versions/4.0/` and adds the name to the top of `versions.json`. Version 4.0 is then served at `/docs/`, and older ones show a banner linking to it.

        #### Remove 1.5

        Delete <<both `versions/1.5/` and|||either `versions/1.5/` or|||condition>> its entry in `versions.json`.

        Trimming is a good habit, as each version adds to build time. The docs <<suggest|||require|||overstated>> keeping fewer than <<8|||5|||number>>.
    - query: Does the build fail on bad #anchors or dead external links?
      answer: |
        By default, neither will fail it. A broken anchor only produces a warning, although you can change that by setting <<`brokenAnchor`|||`brokenPage`|||entity>> to `"error"` under `links` in `lectern.config.ts`.

        External URLs aren't checked by the build at all. For those, run `lectern check-external`, which caches <<successful|||failed|||polarity>> results for 24 hours<<||| and retries each link three times|||invented>>.
- context:
    - |
      ### Paginating a collection

      Add a `paginate` block to the front matter of a template to split a collection over several pages:

      ```yaml
      paginate:
        source: collections.recipes
        per_page: 12
        sort: -date
      ```

      `per_page` defaults to 10. A leading minus sign in `sort` means descending order. The first page is written at the
      template's own URL, and later ones at `page/2/`, `page/3/` and so on beneath it. There is no `page/1/`.

      Inside the template, `pager.items` holds the entries of the current page. `pager.prev` and `pager.next` hold URLs
      and are `null` at either end, and `pager.total` is the number of pages. An empty collection produces no page at all
      unless you set `keep_empty: true`. A template can paginate only one source at a time.
    - |
      ### Tags and feeds

      Thimble builds a listing at `/tags/<tag>/` for every value found in a page's `tags`. Tags are lower-cased, so `Bread`
      and `bread` share a listing. Listings use `templates/tag.html`; if that file does not exist, none are generated.

      Feeds are off by default. Turn them on for each collection in `thimble.yml`:

      ```yaml
      base_url: https://kitchen.example
      feeds:
        recipes:
          format: atom
          limit: 25
          content: summary
      ```

      `base_url` is required, because feed links must be absolute. `format` is `atom` or `json`. `limit` defaults to 15.
      With `content: summary`, each entry holds the text before the `<!-- cut -->` marker, or the first paragraph if there
      is no marker; `content: full` includes the whole page. The feed is written to `/<collection>/feed.xml`, or
      `feed.json` for the JSON format.
  answers:
    - query: I have 45 reviews. Show 20 per page, newest first, on /reviews/. What URLs do I end up with?
      answer: |
        Put this in the front matter of your `/reviews/` template:

        ```yaml
        paginate:
          source: collections.reviews
          per_page: 20
          sort: <<-date|||date|||literal>>
        ```

        With 45 reviews you'll get <<three|||four|||number>> pages:

        - `/reviews/`
        - `/reviews/page/2/`
        - `/reviews/page/3/`

        In the template, loop over `pager.items`, and use `pager.prev` and `pager.next` for navigation (they're `null` at either end). `pager.total` gives you the number of <<pages|||reviews|||entity>>.
    - query: no tag pages are being generated
      answer: |
        Make sure that `templates/tag.html` exists, since Thimble generates no tag listings without it.<<||| A tag also needs at least two pages before it gets a listing.|||invented>>
    - query: Can Thimble do a full-text feed for my essays collection?
      answer: |
        It can. Feeds are <<off|||on|||polarity>> by default, so add an `essays` entry under `feeds` in `thimble.yml` and give it `content: full`. You can choose Atom<<|||, RSS|||invented>> or JSON as the format, and you have to set `base_url` because feed links must be absolute.

        An Atom feed ends up at `/essays/feed.xml`, with up to <<15|||25|||number>> entries unless you change `limit`.
- context:
    - |
      # Deploying under a sub-path

      If the site will live at `https://team.example/handbook/` rather than at the root of a domain, set `pathPrefix`:

      ```js
      // marram.config.mjs
      export default {
        origin: "https://team.example",
        pathPrefix: "/handbook/",
      };
      ```

      The prefix must begin and end with a slash. Marram adds it to links in Markdown and to URLs passed through the `url`
      filter. Paths hard-coded in templates or in CSS are not rewritten, which is the usual reason for missing styles after
      deployment.

      The prefix does not change the layout of the output directory, `_out/`; upload the contents of that directory to the
      matching folder on your host. The `--prefix` flag overrides the config file, which is handy for preview deployments.
      The development server honours the prefix and listens on port 4600.
    - |
      # `marram push`

      Uploads `_out/` to an object storage bucket. It does not build the site, so run `marram build` first.

      ```
      marram push --bucket handbook-prod --delete
      ```

      Only files whose hashes differ from the remote copies are uploaded. Assets go first and HTML last, so that visitors
      never get a page that refers to a file that is not there yet. Remote files with no local counterpart are kept unless
      you pass `--delete`. As a safeguard, the command aborts if it would delete more than 150 files; raise the limit with
      `--max-deletes`.

      Fingerprinted assets are sent with `Cache-Control: max-age=31536000, immutable`, and everything else with
      `max-age=300`. Credentials are read from `MARRAM_KEY_ID` and `MARRAM_KEY_SECRET`. Use `--plan` to list the changes
      without making them.
  answers:
    - query: Deployed to https://lab.uni.example/optics/ and all the CSS is gone
      answer: |
        First, set `pathPrefix: "<</optics/|||/optics|||literal>>"` in `marram.config.mjs` so Marram knows about the sub-path.

        If you've already done that, the <<usual|||only possible|||overstated>> cause is a hard-coded path. Marram adds the prefix to Markdown links and to URLs that go through the `url` filter, but it <<doesn't rewrite|||also rewrites|||polarity>> paths written directly in templates or CSS. Pass your stylesheet's URL through that filter and rebuild.
    - query: Write a deploy script for bucket www-live that also removes stale files
      answer: |
        ```bash
        #!/usr/bin/env bash
        set -euo pipefail

        export MARRAM_KEY_ID="your-key-id"
        export MARRAM_KEY_SECRET="your-key-secret"

        marram build
        marram push --bucket <<www-live|||handbook-prod|||entity>> --delete
        ```

        **Notes**

        - The build step is needed because `push` doesn't build the site.
        - Only changed files are uploaded, with <<assets first and HTML last|||HTML first and assets last|||relation>>.
        - The push aborts if it would delete more than <<150|||300|||number>> files. You can raise that with `--max-deletes`.
        - To preview the changes, add `--plan`.<<|||
        - Your CDN cache is invalidated once the upload finishes.|||invented>>
    - query: how long do browsers cache the html after marram push
      answer: |
        Up to <<five minutes|||five hours|||number>>: everything except fingerprinted assets is sent with `max-age=300`.
- context:
    - |
      ## Site search

      Gazette's search runs entirely in the browser, with no server component. Enable it with `search = true`. After the
      HTML has been written, the indexer reads the element marked `data-search-body` on each page, or `<main>` if there is
      none, and writes an index to `public/_search/`.

      The index is split into fragments of about 40 kB, which are loaded as the visitor types. To leave out part of a page,
      add `data-search-skip` to an element. To leave out a whole page, put `searchable: false` in its front matter. PDFs
      and other attachments are not indexed.

      Matches in titles count 5 times as much as matches in body text, and matches in headings count twice as much. Stemming
      is available for English, French and German; other languages are matched on whole words and prefixes.
    - |
      ## Syntax highlighting

      Fenced code blocks are highlighted at build time, so no JavaScript is shipped for this. Options follow the language
      name:

      ~~~markdown
      ```ruby lines mark=2,5-7 title="app.rb"
      ~~~

      `lines` turns on line numbers, `mark` emphasises the given lines and `title` adds a caption. Marked lines are counted
      from 1, even if `start=` changes the first number displayed. An unknown language is rendered as plain text, with a
      warning.

      By default, colours are written as inline styles, using the theme named in `highlight.theme`. This conflicts with a
      strict Content Security Policy and allows only one theme. Set `highlight.mode = "classes"` to emit class names
      instead, and generate a stylesheet with `gazette theme-css <name>`. Additional grammars can be placed in
      `syntaxes/` as `.tmLanguage.json` files.
  answers:
    - query: keep my thank-you page out of search results
      answer: |
        Add <<`searchable: false`|||`data-search-skip`|||entity>> to that page's front matter.
    - query: Our CSP blocks inline styles and now code blocks have no colour. We use the theme "harbor".
      answer: |
        That's because Gazette writes highlighting colours as inline styles by default. You can switch to classes:

        1. Set `highlight.mode = "<<classes|||css|||literal>>"` in your config.
        2. Generate a stylesheet for your theme:
           ```sh
           gazette theme-css harbor
           ```
        3. Include that stylesheet in your pages.

        You won't need to loosen your script policy for this, as highlighting happens <<at build time|||in the browser|||entity>> and ships no JavaScript.<<||| The generated stylesheet includes a dark variant too.|||invented>>
    - query: Does search need a backend? My site is in Italian and has lots of PDFs.
      answer: |
        No backend is needed. Set `search = true` and it all runs in the browser, loading the index in fragments of about <<40|||400|||number>> kB as the visitor types.

        There are two limits for your site, though. PDFs <<aren't indexed|||are indexed only by title|||condition>>, and stemming is only available for English, French<<|||, Spanish|||invented>> and German, so Italian is matched on whole words and prefixes.
- context:
    - |
      # Data files

      Files in `_data/` are loaded before rendering and exposed to templates under `data`. The path becomes the key:
      `_data/staff/editors.yml` is available as `data.staff.editors`. YAML, JSON, TOML and CSV are supported. A CSV file
      must have a header row and is loaded as a list of records in which every value is a string.

      To create a page for each record, add a generator to `pressling.yml`:

      ```yaml
      generate:
        - from: data.products
          template: product.html
          url: /shop/{sku}/
      ```

      The current record is available in the template as `item`. Values used in `url` are slugified. Generated pages appear
      in the sitemap but not in feeds. Two data files that differ only in extension cause an error, since they would have
      the same key.
    - |
      # Fetching remote data

      The `fetch_json(url)` template function downloads and parses a JSON document during the build. The request is made
      once per build, however many templates ask for it, and never from the visitor's browser.

      ```jinja
      {% set releases = fetch_json("https://api.example/releases", ttl="6h") %}
      ```

      Responses are cached in `.pressling/http` for the given `ttl`, or for one hour if there is none. Pass
      `--refresh-data` to `pressling build` to ignore the cache. Requests time out after 20 seconds. If a request fails and
      an expired copy exists, Pressling uses that copy and logs a warning; with no copy, the build fails.

      Supply headers with the `headers` argument. Templates can read environment variables through `env()`, but only those
      whose names begin with `PRESSLING_`. Only GET requests are supported.
  answers:
    - query: I have _data/speakers.csv with a handle column. Can I get one page per speaker under /people/?
      answer: |
        Yes! Add a generator to `pressling.yml`:

        ```yaml
        generate:
          - from: data.speakers
            template: speaker.html
            url: /people/{<<handle|||sku|||entity>>}/
        ```

        Then create `speaker.html`, where the current row is available as <<`item`|||`record`|||literal>>.

        A few details:

        * The CSV needs a header row, and every value is loaded as a string<<||| unless it looks like a number|||condition>>.
        * The handle is slugified for the URL.
        * The pages show up in <<the sitemap but not in feeds|||feeds but not in the sitemap|||relation>>.
    - query: What happens to my build if the API I call with fetch_json is down?
      answer: |
        That depends on the cache. If Pressling has a copy of the response, even an expired one, it uses that copy, logging a warning when it has expired. If there's no copy, <<the build fails|||the function returns an empty list|||invented>>.

        Requests time out after <<20|||60|||number>> seconds, and responses are cached in `.pressling/http` for <<one hour|||six hours|||number>> unless you pass a `ttl`.
    - query: env("API_TOKEN") is empty in my template
      answer: |
        Templates can only read variables whose names <<start|||end|||polarity>> with `PRESSLING_`, so rename it to `PRESSLING_API_TOKEN`.
- context:
    - |
      ## Interactive components

      Atoll renders components to static HTML and sends no JavaScript for them unless you add a `wake` attribute.

      ```html
      <Cart wake="load" />
      <Comments wake="visible" />
      ```

      * `load` hydrates as soon as the page has loaded.
      * `idle` waits until the browser is idle, or at most 2 seconds.
      * `visible` waits until the component comes within 200 px of the viewport.
      * `client` skips server rendering altogether. Use it for components that touch `window` while rendering.

      Props of a woken component are serialised into the page, so they are visible to anyone who views the source. Strings,
      numbers, arrays, plain objects and dates are supported; functions and class instances are not. Each woken component
      is a separate root and does not share context with the others. Use a store from `atoll/state` to share data.
    - |
      ## Scoped styles

      A `<style>` block in an `.atoll` file applies only to the markup in that file. Atoll does this by adding a
      `data-a-<hash>` attribute to the elements and selectors. Scoped rules do not reach into child components. Wrap a
      selector in `:deep()` to style descendants, or write `<style global>` to turn scoping off for the block.

      HTML rendered from Markdown counts as a child, so it needs `:deep()` too:

      ```css
      article :deep(h2) { margin-top: 2rem; }
      ```

      In production, a page's CSS is inlined if it is smaller than 6 kB and is otherwise emitted as a linked file. Change
      the threshold with `build.inlineCssLimit`. To use Sass, install the `sass` package and add `lang="scss"` to the
      block. No plugin or further configuration is needed.
  answers:
    - query: my MapView component crashes the build with "window is not defined"
      answer: |
        Use `<MapView wake="<<client|||load|||entity>>" />`. That skips server rendering, which is what you want for a component that touches `window` while rendering.
    - query: Which wake mode should I use for a header search box, a chat bubble and a chart at the bottom of the page?
      answer: |
        Here's what I'd pick:

        | Component | Mode | When it hydrates |
        |---|---|---|
        | Search box | `load` | As soon as the page has loaded |
        | Chat bubble | `idle` | When the browser is idle, or after <<2|||6|||number>> seconds at most |
        | Chart | `visible` | When it's within <<200|||100|||number>> px of the viewport |

        Two things to watch for:

        - **Props are public.** They're serialised into the page, and can be strings, numbers, arrays, plain objects<<|||, maps|||invented>> or dates.
        - **Context <<isn't|||is|||polarity>> shared** between woken components. If they need common data, use a store from `atoll/state`.
    - query: Why don't my layout's styles apply to blockquotes in Markdown posts?
      answer: |
        Styles in an `.atoll` file are scoped to that file's own markup, and HTML rendered from Markdown counts as a <<child|||parent|||relation>>, so your rules don't reach it. Wrap the selector in `:deep()`, for instance `article :deep(blockquote) { ... }`.

        Alternatively, `<style global>` turns off scoping for <<that block|||the whole site|||overstated>>.
- context:
    - |
      Themes
      ======

      Install a theme with `vellum theme add <git-url>`. It is placed in `themes/<name>` and pinned to a commit in
      `vellum.lock`. Activate it by setting `theme` in `config.toml`. Only one theme can be active, although a theme may
      declare a parent with `extends`.

      Do not edit files under `themes/`, because `vellum theme update` overwrites them. Instead, create a file with the
      same relative path in your site. Vellum looks in your site first, then in the theme, then in the theme's parent.
      `vellum theme eject partials/footer.html` copies a file into your site's `templates/` directory as a starting point.
      Ejected files no longer receive updates from the theme.

      To replace just one block of a template, extend the original using the `@theme` prefix:

          {% extends "@theme/base.html" %}
          {% block head_extra %}...{% endblock %}
    - |
      Development server
      ==================

      `vellum serve` builds the site in memory and serves it at `http://localhost:7070`. It writes nothing to `site/`. If
      the port is taken, the next free one is used, unless you chose the port yourself with `--port`, in which case the
      command fails.

      Changes to content rebuild only the affected pages. Changes to templates or to `config.toml` trigger a full rebuild.
      Stylesheets are swapped in without reloading the page. Listings can occasionally be stale after a partial rebuild;
      `--full` rebuilds everything on each change.

      The server accepts local connections only. To test from a phone on the same network, pass `--lan`, which also prints
      the address to open. Minification and asset fingerprinting are turned off while serving. The development server is
      not meant for production use.
  answers:
    - query: I edited themes/paperwhite/partials/nav.html and my changes vanished after an update. What's the right way?
      answer: |
        Sorry, that's a painful way to find out: `vellum theme update` overwrites files under `themes/`. Override the file in your own site instead.

        1. Copy it out of the theme:
           ```
           vellum theme eject partials/<<nav|||footer|||entity>>.html
           ```
        2. Edit the copy in your site's `templates/` directory.

        Vellum looks in <<your site before the theme|||the theme before your site|||relation>>, and updates won't touch your copy. The flip side is that an ejected file no longer gets the theme's updates<<|||, though Vellum warns you when the original changes|||invented>>.

        If you only need to change one block, you can extend the original with the `@theme` prefix rather than copying the whole thing.
    - query: preview on my phone?
      answer: |
        With your phone on the same network, run `vellum serve <<--lan|||--full|||entity>>` and open the address it prints<<||| or scan the QR code|||invented>>.
    - query: I ran vellum serve but the site/ folder is empty, and it's on 7071 rather than the port in the docs. Is something broken?
      answer: |
        Nothing's broken. `vellum serve` builds the site in memory and doesn't write to `site/`. As for the port, the default is <<7070|||7000|||number>>, and when that's taken Vellum moves to the next free one.

        If you need a fixed port, choose it with `--port`. In that case the command <<fails|||still moves on|||polarity>> when the port is in use.
- context:
    - |
      ## Pagination

      List endpoints in the Postbird API return at most `limit` objects, newest first. `limit` defaults to 25 and may be
      from 1 to 200; larger values are rejected with `400 invalid_limit`.

      ```bash
      curl "https://api.postbird.example/v2/messages?limit=50" \
        -H "Authorization: Bearer $POSTBIRD_KEY"
      ```

      ```json
      { "items": [], "next_cursor": "c_8fa2" }
      ```

      To fetch the next page, repeat the request with `cursor` set to the value of `next_cursor`. On the last page
      `next_cursor` is `null`. A page may hold fewer than `limit` items even when more follow, so do not rely on its
      length. Cursors expire after 30 minutes and are valid only with the filters that produced them. Responses do not
      include a total count, and there is no way to jump to a page by number.
    - |
      ## Rate limits

      Limits apply to the account as a whole, not to individual keys. Read requests are limited to 600 per minute and write
      requests to 120 per minute. A call to `POST /v2/messages/batch` counts as one write and may contain up to 500
      messages. Sandbox traffic is counted separately, at 60 requests per minute.

      Every response carries these headers:

      - `RateLimit-Remaining`: requests left in the current window
      - `RateLimit-Reset`: seconds until the window resets

      When the limit is exceeded, the API responds with `429 Too Many Requests` and a `Retry-After` header giving the number
      of seconds to wait. Rejected requests do not count against the limit. The official client libraries retry up to 3 times
      automatically. Customers on the Scale plan can ask support for higher limits.
  answers:
    - query: Show me how to fetch all messages in Python
      answer: |
        Follow `next_cursor` until it comes back as `null`:

        ```python
        import os
        import requests

        url = "https://api.postbird.example/<<v2|||v1|||literal>>/messages"
        headers = {"Authorization": f"Bearer {os.environ['POSTBIRD_KEY']}"}
        params = {"limit": 200}
        messages = []

        while True:
            page = requests.get(url, headers=headers, params=params).json()
            messages.extend(page["items"])
            if page["next_cursor"] is None:
                break
            params["cursor"] = page["next_cursor"]
        ```

        - <<200|||500|||number>> is the largest `limit` allowed.
        - A short page <<doesn't necessarily mean|||always means|||polarity>> that you've reached the end.
        - Cursors expire after <<30|||60|||number>> minutes, so don't pause too long between pages.
    - query: If I create more API keys do I get more throughput?
      answer: |
        No, limits apply to <<the whole account rather than to each key|||each key rather than to the whole account|||relation>>. If you're on the <<Scale|||Business|||entity>> plan, you can ask support to raise them.
    - query: I need to send 10,000 messages and keep getting 429s sending them one by one
      answer: |
        Sending them individually runs into the write limit of <<120|||600|||number>> requests per minute. Use `POST /v2/messages/batch` instead: each call holds up to 500 messages and counts as a single write, so your 10,000 messages take just 20 requests.

        If you do get another 429, wait for the number of seconds in the `Retry-After` header. The official client libraries retry up to three times for you<<|||, with exponential backoff and jitter|||invented>>.
- context:
    - |
      # Verifying webhooks

      Tillpoint signs each delivery with your endpoint's signing secret. The signature is in the `Tillpoint-Signature`
      header:

      ```
      Tillpoint-Signature: ts=1718031122,sig=5d41c0...
      ```

      To verify it, join the timestamp, a colon and the raw request body, and compute an HMAC-SHA256 of the result using
      the secret as the key. Compare the hex digest with `sig` using a constant-time function. Use the body exactly as
      received: parsing and re-serialising the JSON is the most common cause of mismatches. We recommend rejecting
      deliveries whose timestamp is more than 3 minutes old.

      Each endpoint has its own secret, and test and live endpoints never share one. After you roll a secret, the old one
      stays valid for 12 hours, during which the header contains two `sig` values.
    - |
      # Delivery and retries

      Your endpoint must return a 2xx status within 8 seconds. Anything else, including a redirect, counts as a failure.
      Acknowledge first and do slow work in the background.

      Failed deliveries are retried up to 9 times over 48 hours, with increasing delays. Test-mode deliveries are retried
      only twice. If every delivery to an endpoint fails for 5 days, the endpoint is disabled and the account owner is
      notified by email. Responding with `410 Gone` disables it at once.

      Events may arrive more than once and out of order. Use the event's `id` to detect duplicates, and its `sequence` field
      to order events that concern the same object. Events are retained for 21 days, and can be sent again with
      `POST /v1/events/{id}/redeliver`. Redeliveries keep their original `id`.
  answers:
    - query: My signature check always fails. I'm hashing JSON.stringify(req.body).
      answer: |
        That's very likely the problem. Re-serialising the JSON is the <<most common|||only|||overstated>> cause of mismatches, because you need the body exactly as it was received.

        To verify a delivery:

        1. Read `ts` and `sig` from the `Tillpoint-Signature` header.
        2. Join the timestamp, a <<colon|||period|||entity>> and the **raw** body.
        3. Compute an <<HMAC-SHA256|||HMAC-SHA512|||literal>> of that, keyed with your signing secret.
        4. Compare the hex digest with `sig` in constant time.

        Still failing? Check that you have the right secret, since test and live endpoints <<never share|||share the same|||polarity>> one.
    - query: Our server was down for 3 days. Are the live events from the first day lost?
      answer: |
        They aren't lost. Automatic retries stop after <<48|||12|||number>> hours, so those events won't arrive by themselves, but Tillpoint retains events for <<21|||30|||number>> days. You can have each one sent again with `POST /v1/events/{id}/redeliver`<<|||, or replay them in bulk from the dashboard|||invented>>.

        Your endpoint should still be enabled, as that only changes after 5 days of failures. Redelivered events keep their original `id`, which you can use to spot duplicates.
    - query: is a 302 ok as a webhook response
      answer: |
        No, a redirect counts as a failure. Your endpoint has to return a 2xx within <<8|||9|||number>> seconds.
