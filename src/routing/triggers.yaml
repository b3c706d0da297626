# The built-in triggers, separated by commas. `npx tsx eval/routing/fit.ts` weighs them into model.json.
#
# decisive  settles the domain, whatever else the task is about
# strong    a tool or term of the field
# weak      leans that way, but has other meanings
#
# A phrase hides the words inside it, and `^` means "at the start of a clause".

frontend-ui:
  strong: >-
    a11y, accordion, ag grid, alpine js, alt text, angular, ant design, antd, aria, astro, back to top, barra lateral,
    blazor, bootstrap, border radius, box shadow, breadcrumb, bulma, bundle size, call to action, carousel, carrossel,
    carrusel, chakra, chart js, checkbox, classname, codemirror, color picker, combobox, contact form, cookie banner,
    core web vitals, css, css grid, cta, daisyui, dark mode, dark theme, date picker, datepicker, design system,
    design tokens, desplegable, dom, drag and drop, dropdown, dunkelmodus, déroulant, echarts, element plus, ellipsis,
    ember, empty state, favicon, flex, flexbox, focus ring, focus trap, font size, footer, form validation, formik,
    framer motion, front end, frontend, gatsby, gsap, hamburger, headless ui, hero section, highcharts, hook form,
    horizontal scroll, hotwire, hover, htmx, hydration, iframe, inertia, infinite scroll, infobulle, innerhtml,
    input field, interfaccia, jquery, jsx, kacheln, keyboard navigation, keyframes, landing page, layout shift, leaflet,
    light mode, lightbox, lighthouse, line height, lit element, livewire, loading state, localstorage, login form,
    lottie, mantine, mapbox, maquetación, masonry, material ui, media query, misaligned, mobile browser,
    mobile friendly, mobile menu, mobile safari, mobile view, mobx, modal, mode sombre, modo escuro, modo oscuro, mui,
    narrow screens, nav bar, navbar, navigationsleiste, next js, nextjs, ngrx, nuxt, off center, on mobile, onclick,
    parallax, pie de página, pied de page, pinia, popover, popup, postcss, preact, pricing page, primeng, primevue,
    progress bar, prosemirror, pwa, quasar, queryselector, quill, qwik, radio button, radix, re render, react,
    react query, react router, reactjs, recharts, redesign, redux, remix, rerender, responsive, responsivo, restyle,
    rodapé, rxjs, sass, screen reader, scrollbar, scss, search bar, search box, service worker, settings page, shadcn,
    sidebar, sideways scroll, signup form, skeleton loader, skip link, slideshow, small screens, snackbar, solidjs, spa,
    ssr, stencil, stepper, stimulus, styled components, stylesheet, svelte, sveltekit, swiper, swr, tab order, tailwind,
    tailwindcss, tanstack, text field, textarea, three js, tiptap, tooltip, tsx, turbopack, typeahead, typography,
    useeffect, usememo, user interface, useref, usestate, vite, vue, vuejs, vuetify, vuex, wcag, web component,
    web form, web interface, web page, web ui, webgl, webpack, webpage, z index, zustand, адаптивный, выпадающий,
    вёрстка, карусель, лендинг, модальное, сайдбар, сверстай, тёмная тема, фронтенд, футер, шапка, 다크 모드, 드롭다운,
    랜딩, 리액트, 모달, 반응형, 사이드바, 스타일, 웹 접근성, 웹 페이지, 입력창, 체크 박스, 캐러셀, 컴포넌트, 테일윈드,
    툴팁, 팝업, 퍼블리싱, 푸터, 프론트, 헤더, 호버, カルーセル, コンポーネント, サイドバー, ダークモード,
    ドロップダウン, フッター, フロントエンド, ヘッダー, ホバー, モーダル, レスポンシブ, 下拉, 侧边栏, 前端, 响应式,
    导航栏, 弹窗, 暗黑模式, 深色模式, 滚动条, 组件, 落地页, 表单校验, 轮播, 错位
  weak: >-
    accessibility, accueil, affichage, align, animate, animation, arrow, autocomplete, avatar, background, badge,
    banner, beneath, bigger, blink, blue, bold, border, botão, botón, bouton, breakpoint, browser, button, cabeçalho,
    canvas, card, centered, checkout page, chrome, click, collapse, color, colore, colores, colour, component,
    componente, composant, contrast, cores, corner, couleur, countdown, cramped, cursor, d3, dashboard, dialog, diseño,
    display, div, drag, drawer, déborde, défilement, encabezado, expand, fade, farbe, figma, firefox, flicker, focus,
    font, form, formulaire, formular, formulario, gallery, gradient, gray, green, grey, grid, header, heading, headline,
    height, hide, highlight, home page, homepage, html, icon, jump, keyboard, knopf, label, layout, links, logo, margin,
    menu, modern, mouse, narrow, onglets, overflow, overlap, padding, page, pagina, panel, pestañas, placeholder,
    portal, portfolio, prettier, pretty, product page, props, pulsante, página, red, render, resize, rolagem, rounded,
    rtl, safari, schaltfläche, schrift, scroll, seite, shadow, site, sitio, sleek, slide, slider, sortable, spacing,
    spinner, squashed, startseite, sticky, storybook, stretch, style, svg, tabs, tarjetas, testimonial, theme,
    thumbnail, tile, toast, toggle, transition, ugly, ui, underneath, unfold, ux, viewport, visible, visitor, web,
    webseite, website, white, wide, widget, width, wizard, wrap, zoom, анимация, блок, карточки, клик, кнопка, меню,
    отступы, прокрутка, сайт, стили, страница, форма, цвет, шрифт, 간격, 글자, 디자인, 레이아웃, 메뉴, 배너, 버튼,
    사이트, 색상, 스크롤, 아이콘, 애니메이션, 여백, 정렬, 카드, 클릭, 페이지, 폰트, 홈페이지, 화면, クリック, サイト,
    フォーム, ページ, ボタン, メニュー, レイアウト, 余白, 入力欄, 动画, 卡片, 字体, 官网, 宽度, 居中, 崩れ, 布局, 按钮,
    样式, 滚动, 点击, 画面, 界面, 网页, 菜单, 表单, 表示, 配色, 页面, 颜色, 首页
  regexes:
    - '\b\d{1,4}(?:px|rem|vh|vw)\b'
    - '</?(?:div|span|button|input|img|form|select)\b'
  extensions: .astro, .css, .html, .jsx, .less, .sass, .scss, .svelte, .tsx, .vue
  paths: components, frontend, layouts, pages, styles, tailwind config, ui, web

visual-qa:
  decisive: >-
    applitools, backstop, backstopjs, baseline image, bildvergleich, chromatic, clone homepage, clone landing page,
    clone page, clone site, clone website, comparación visual, comparaison visuelle, comparação visual,
    compare screenshots, compare visually, diff image, diff screenshots, golden image, image comparison, image diff,
    image snapshot, lost pixel, odiff, perceptual diff, percy, pixel by pixel, pixel comparison, pixel diff,
    pixel difference, pixel for pixel, pixelmatch, reg cli, reg suit, regresión visual, regressão visual, resemble js,
    régression visuelle, screenshot baseline, screenshot comparison, screenshot diff, screenshot test, site clone,
    storycap, tohavescreenshot, tomatchimagesnapshot, visual baseline, visual change, visual check, visual comparison,
    visual diff, visual difference, visual parity, visual qa, visual regression, visual snapshot, visual test,
    visually compare, visuelle regression, vrt, website clone, визуальная регрессия, визуальное сравнение,
    비주얼 리그레션, 스크린샷 비교, 시각 회귀, 시각적 회귀, 크로마틱, 픽셀 비교, ビジュアルリグレッション, 像素级,
    差分画像, 截图对比, 画像比較, 视觉回归, 视觉对比, 视觉差异, 视觉走查
  strong: >-
    abgleichen, against design, against figma, against mockup, anti aliasing, argos, before and after, bildschirmfoto,
    captura de pantalla, captura de tela, capturas, capture d écran, carbon copy, clona, clonar, clonen, cloner,
    contact sheet, côte à côte, design qa, diff threshold, differenzbild, exact copy, figma frame, full page capture,
    galen, golden file, goldens, happo, ignore region, knock off, lado a lado, loki diff, look alike, look exactly,
    look identical, look same, lookalike, looked before, looks different, looks same, maquette, match design,
    match figma, match mockup, matches design, nachbauen, nebeneinander, one to one copy, onion skin, pantallazo,
    paparazzi, photograph, pixel perfect, pixelgenau, reference image, render identically, render same,
    rendering differences, renders differ, replicate, roborazzi, screen capture, screen shot, screengrab, screenshot,
    side by side, spot difference, ssim, superimpose, superposition, visible difference, visually, wraith,
    à l identique, один в один, пиксель, попиксельно, скрин, скриншот, эталон, 나란히, 대조, 디자인 검수, 똑같이,
    렌더링 차이, 베껴, 스샷, 스크린샷, 시안, 전후 비교, 캡처, 캡쳐, 클론, 픽셀, そっくり, カンプ, スクショ,
    スクリーンショット, ピクセル, 一模一样, 一比一, 仿站, 像素, 复刻, 完コピ, 截图, 模写, 見た目の差, 見比べ, 设计稿,
    走查, 还原度
  weak: >-
    apariencia, apparence, appearance, approved, aussehen, baseline, browsers, capture, chromium, clone, compara,
    compare, designer, diferencias, diferenças, diff, differ, difference, different, différences, drift, entwurf,
    faithful, fidelity, identical, image, imitate, look, mask, match, mimic, mismatch, mockup, moved, original, overlay,
    photo, picture, pixel, recreate, reference, rendering, replica, reproduce, shifted, shots, snapshot, threshold,
    tolerance, unchanged, unterschiede, vergleiche, viewports, visual, visuel, visuell, webkit, визуально, макет,
    отличия, сравни, 달라진, 똑같, 비교, 원본, 차이, 再現, 对比, 差分, 差异, 比較, 見た目
  regexes:
    - '\b(?:clone|copy|replicate|recreate|mirror) (?:[\w.''/:-]{1,40} ){0,4}(?:site|website|homepage|landing page)\b'
  paths: backstop, baselines, image snapshots, screenshots, shots, visual

korean-document:
  decisive: >-
    hancom, hangul document, hangul file, hangul office, hangul word processor, hwp, hwp5, hwp5txt, hwpctrl, hwplib,
    hwpml, hwpx, hwpxlib, korean document, korean word processor, owpml, pyhwp, pyhwpx, rhwp, 공문, 기안문, 누름틀,
    아래아한글, 아래한글, 한글 문서, 한글 보고서, 한글 서식, 한글 양식, 한글 파일, 한컴, 함초롬, 휴먼명조
  strong: >-
    batang, bindata, bodytext, charpr, charpridref, docinfo, gulim, haction, hancell, hangeul, hangul, hanshow, hanword,
    hp p, hp run, hp t, hp tbl, hp tc, hpf, hwp2pdf, hwp5html, hwp5proc, hwpobject, hwpunit, korean form, korean format,
    korean government, korean ministry, korean office, parapr, section0, 개조식, 결재란, 공공기관, 관공서, 글상자,
    메일 머지, 바탕쪽, 바탕체, 보도 자료, 붙임, 셀 병합, 시행문, 신명조, 장평, 조판 부호, 줄 간격, 쪽 번호, 편집 용지,
    품의서, 한글 2020, 한글 2022, 한글 2024, 한글 매크로, 한글 표, 한글 프로그램, 한글에서, 한셀, アレアハングル
  weak: >-
    coreano, coréen, hanja, korea, korean, koreanisch, ministry, seoul, корейский, 각주, 결재, 계획서, 글꼴, 꼬리말,
    도장, 머리말, 목차, 문단, 서식, 신청서, 양식, 자간, 제출, 표지, 한글, ハングル, 韓国, 韩文
  extensions: .hml, .hwp, .hwpx, .hwt
  paths: hwp, hwpx

backend-api:
  strong: >-
    activerecord, actix, adonis, alembic, api key auth, api route, api server, apollo server, asp net, asyncpg,
    audit log, auth0, axum, back end, backend, background job, banco de dados, base de datos, base de données, bullmq,
    cassandra, celery, charged twice, circuit breaker, clickhouse, cloud function, cockroachdb, connection pool, cors,
    cqrs, crud, dapper, database, database migration, datenbank, db, dead letter, deadlock, diesel, directus,
    distributed lock, django, doctrine, double charge, drf, drizzle, dropwizard, dto, dynamodb, ecto, ef core,
    elasticsearch, eloquent, endpoint, endpunkt, entity framework, etag, event sourcing, explain analyze, express,
    fastapi, fastify, firestore, flask, flyway, foreign key, full text search, gin, gorm, graphql, grpc, gunicorn,
    hasura, hibernate, hikari, hikaripool, hono, idempotency, idempotent, integrityerror, jdbc, jooq, jpa, jwt, kafka,
    keycloak, knex, koa, ktor, kysely, laravel, liquibase, magic link, mariadb, meilisearch, memcached, message queue,
    micronaut, microservice, microservicio, microsserviço, middleware, migración, migração, mongodb, mongoose, mssql,
    multi tenant, multipart, mybatis, mysql, nats, neo4j, nestjs, oauth, oidc, okta, openapi spec, opensearch,
    optimistic locking, oracle, orm, outbox, passport, password reset, paypal, pgbouncer, pgx, phoenix, pocketbase,
    postgres, postgresql, presigned, primary key, prisma, protobuf, psycopg, pydantic, quarkus, query parameter,
    query plan, querydsl, rabbitmq, rails, rate limit, read replica, redis, redisson, refresh token, request body,
    resolver, rest api, restful, row level security, saga, saml, schema migration, schnittstelle, scim, sendgrid,
    sequelize, serializer, server sent events, server side, servlet, sharding, sidekiq, signalr, sinatra, slow query,
    soap, socket io, soft delete, spring boot, sql server, sqlalchemy, sqlc, sqlite, sqlx, sqs, sso, starlette,
    status code, stored procedure, strapi, stripe, supabase, swagger, symfony, tomcat, transacción, transação, trpc,
    twilio, typeorm, unique constraint, upsert, uvicorn, vert x, web service, webhook, websocket, база данных,
    базе данных, бд, бэкенд, вебхук, миграция, микросервис, ручка, транзакция, эндпоинт, 데이터베이스, 동시성, 디비,
    레디스, 마이그레이션, 백엔드, 스키마, 스프링, 엔드포인트, 웹훅, 인덱스, 장고, 카프카, 쿼리, 트랜잭션, 페이지네이션,
    エンドポイント, サーバーサイド, データベース, トランザクション, バックエンド, マイグレーション, 中间件, 事务,
    分布式, 分页, 后端, 外部キー, 幂等, 微服务, 排他, 接口, 数据库, 服务端, 消息队列, 索引
  weak: >-
    500, abfrage, abonnement, account, admin, api, appointment, assinatura, atomic, auth, authentication, balance,
    batch, bestellung, billing, booking, buchung, bulk, cache, cadastro, callback, cart, charge, cobrança, column,
    commande, concurrent, consulta, controller, coupon, crm, customer, discount, duplicate, email, enregistrer, entity,
    erp, estoque, expire, factura, facture, guardar, handler, http, index, insert, integration, inventory, invoice,
    join, json, ledger, lock, login, lookup, member, migration, notify, openapi, order, ordine, pagamento, pagination,
    pago, paiement, partner, payload, payment, pedido, persist, post, query, queue, race condition, rbac, rechnung,
    record, refund, register, reminder, repository, request, requête, reserva, reservation, response, rest, retry, role,
    route, save, schema, server, service, servicio, session, shipping, signup, sms, speichern, spring, sql, stock,
    store, stored, subscription, sync, tabla, table, tenant, timeout, token, transaction, upload, waiting list,
    warehouse, worker, zahlung, авторизация, заказ, запрос, оплата, очередь, платёж, сервис, таблица, 결제, 로그인,
    서버, 예약, 인증, 재고, 저장, 조회, 주문, 중복, 쿠폰, 테이블, 토큰, 환불, 회원, テーブル, ログイン, 予約, 会员,
    会員, 保存, 在庫, 字段, 并发, 库存, 支付, 查询, 決済, 注文, 登录, 缓存, 認証, 订单
  regexes:
    - '\b(?:get|post|put|patch|delete) /[a-z]'
    - '\b(?:returns?|returning|responds? with|status|http) (?:a )?[45]\d\d\b'
  extensions: .gql, .graphql, .prisma, .proto, .sql
  paths: api, backend, controllers, db, handlers, migrations, routes, server, services

data-science:
  strong: >-
    ab test, altair, analyse de données, anomaly detection, anova, análise de dados, análisis de datos,
    aprendizaje automático, arima, attribution, auc, ausreißer, b test, bam, bar chart, bayesian, bert, bigquery,
    bioconductor, bioinformatics, bootstrap interval, box plot, brms, by chance, calibration, catboost, causal,
    chi square, chip seq, churn, class imbalance, classifier, clean data, clustering, cnn, cohort,
    collaborative filtering, confidence interval, confounder, confusion matrix, conversion rate, correlación, correlate,
    correlation, correlação, covariate, cox, cross validation, curve fit, cwl, dask, data analysis, data cleaning,
    data leakage, data science, databricks, dataframe, dataset, datenanalyse, dbscan, dbt, decision tree, deep learning,
    descriptive, deseq2, difference in differences, differential expression, dimensionality, distribución, distribuição,
    dplyr, duckdb, eda, effect size, error bars, estadística, estatística, exploratory, f1, fastq, feature engineering,
    feature importance, fft, fixed effects, forecast, galaxy workflow, genome, geopandas, ggplot, ggplot2, glm,
    gradient boosting, groupby, gwas, histogram, hyperparameter, hypothesis test, impute, intervalo de confianza,
    intervalo de confiança, jax, jupyter, just luck, just noise, k means, kaggle, kaplan meier, keras, kmeans, knn,
    korrelation, lasso, learning rate, lightgbm, likert, line chart, linear regression, lme4, logistic regression, lstm,
    ltv, machine learning, mann whitney, margin of error, market basket, matlab, matplotlib, measurements, messwerte,
    microbiome, missing values, mixed effects, mlflow, monte carlo, moving average, multicollinearity, netcdf, networkx,
    neural network, nextflow, nltk, normal distribution, numpy, ols, optuna, outlier, overfit, p value, pandas, pca,
    percentile, phylogenetic, pivot table, plotly, polars, power analysis, power bi, precision recall, predecir,
    predict, prever, previsão, prognose, propensity score, prophet, proteomics, prévision, pymc, pyspark, pytorch,
    quantile, random effects, random forest, regresión, regression model, regressão, residuals, resnet, respondents,
    rfm, rmse, rna seq, rnaseq, roc, rstudio, sample size, sas, scanpy, scatter, scikit, scipy, seaborn, seasonality,
    serie temporal, seurat, shap, significance, signifikant, single cell, sklearn, smote, snakemake, snowflake, spacy,
    spss, stan, standard deviation, stata, statistical, statistically, statistics, statistik, statistique, stats,
    statsmodels, streamlit, summary stats, survival analysis, svm, sympy, t test, tableau, tensorboard, tensorflow,
    test set, tidyverse, time series, topic model, torch, train model, train test, training data, training loss,
    trend line, tsne, umap, uplift, validación cruzada, validation loss, validação cruzada, variant calling, vcf,
    verteilung, vorhersage, wandb, wilcoxon, xarray, xgboost, yolo, анализ данных, выборка, выбросы, датасет,
    кластеризация, когорты, корреляция, переобучение, прогноз, распределение, регрессия, статистика, 결측, 과적합, 군집,
    데이터 분석, 딥러닝, 머신러닝, 분포, 상관, 시각화, 시계열, 예측, 유의, 이상치, 이탈, 전처리, 정확도, 코호트, 통계,
    평균, 회귀 모델, 회귀 분석, コホート, データ分析, 予測, 分布, 前処理, 可視化, 可视化, 回帰分析, 回归分析, 外れ値,
    平均, 异常值, 数据分析, 数据清洗, 显著, 時系列, 有意, 机器学习, 検定, 機械学習, 欠損, 特征, 留存, 相关性, 相関,
    統計, 统计, 缺失值, 聚类, 过拟合, 過学習, 集計, 预测
  weak: >-
    accuracy, aggregate, analisa, analiza, analyse, analysiere, analysis, analytics, analyze, average, breakdown, chart,
    classify, control group, csv, dados, data, daten, dati, datos, demand, distribution, données, driver, effect,
    encuesta, epoch, estimate, etl, excel, experiment, factor, features, figures, fit, funnel, gene, graph, growth,
    gráfico, heatmap, insights, kpi, labels, likely, loss, luck, mean, median, mesures, metrics, mittelwert, model,
    modell, modelo, modèle, monthly, moyenne, média, noise, notebook, numbers, observations, odds, parquet,
    participants, patients, pattern, percent, percentage, pivot, plot, population, precision, probability, promedio,
    proportion, quarterly, rate, ratings, ratio, readings, recall, recommender, regression, relationship, responses,
    retention, revenue, rows, sales, sample, scores, segment, sensor, sentiment, significant, simulate, spark,
    spreadsheet, survey, temperature, tendance, tendencia, totals, train, treatment, trend, typical, umfrage, umsatz,
    uncertainty, unusual, variance, vendas, ventas, ventes, visualize, weather, weekly, yearly, zufall, zusammenhang,
    график, данные, зависимость, модель, обучи, посчитай, проанализируй, продажи, среднее, 경향, 그래프, 데이터, 매출,
    모델, 분석, 설문, 우연, 집계, 추세, 학습, アンケート, グラフ, データ, 傾向, 分析, 売上, 学習, 数据, 样本, 模型,
    精度, 训练, 趋势, 销量, 问卷
  extensions: .csv, .h5ad, .ipynb, .nf, .npy, .parquet, .pkl, .qmd, .r, .rmd, .tsv, .xlsx
  paths: analysis, data, datasets, experiments, ml, notebooks

security-audit:
  decisive: >-
    attack surface, audit de sécurité, auditoria de segurança, auditoría de seguridad, auth bypass,
    authentication bypass, cargo audit, command injection, csrf, cve, cwe, dependency confusion, exploitable, faille,
    hackable, idor, log4shell, npm audit, owasp, path traversal, pen test, penetration test, pentest, pip audit,
    privilege escalation, rce, remote code execution, schwachstelle, schwachstellen, security assessment,
    security audit, security bug, security check, security flaw, security hole, security issue, security problem,
    security review, security risk, security scan, sicherheitsaudit, sicherheitslücke, sicherheitslücken,
    sicherheitsprüfung, sql injection, sqli, ssrf, ssti, threat model, vuln, vulnerabilidad, vulnerabilidade,
    vulnerabilidades, vulnerability, vulnerabilità, vulnerable, vulnérabilité, xss, xxe, zip slip, аудит безопасности,
    уязвимость, 모의 해킹, 보안 감사, 보안 검토, 보안 약점, 보안 점검, 보안 진단, 시큐어 코딩, 취약, セキュリティ監査,
    セキュリティ診断, 安全审查, 安全审计, 安全隐患, 安全风险, 渗透, 漏洞, 脆弱性, 越权
  strong: >-
    access control, account takeover, adversary, alg none, angreifer, angriff, another user s, asvs, atacante, attack,
    attacker, attaquant, audit, auditoría, backdoor, bad actor, bad guy, bandit, bola, brakeman, breach, break in,
    broken access, brute force, buffer overflow, bug bounty, burlar, burp, bypass, cache poisoning, checkov,
    cis benchmark, clickjacking, codeql, compromised, container escape, contourner, credential stuffing, cvss, dast,
    deserialization, eavesdrop, exfiltrate, exploit, flaw, forge, fremder, frida, fuite, ghidra, gitleaks, gosec, grype,
    guessable, hackear, hacked, hacker, hardcoded credentials, hardcoded secret, hijack, impersonate, injection,
    injeção, insecure, intruder, invasor, inyección, leaked, least privilege, lfi, log4j, loophole, malicious, malware,
    man in middle, mass assignment, masvs, metasploit, misconfiguration, mitm, mitre, mobsf, mythril, nessus, nikto,
    nmap, nuclei, open redirect, osv, other people s, other users, outsider, over privileged, overly permissive,
    padding oracle, phishing, pirate, prototype pollution, prowler, publicly accessible, ransomware, red team, redos,
    reentrancy, replay attack, request smuggling, sandbox escape, sast, sbom, scam, scoutsuite, security,
    security headers, segurança, seguridad, semgrep, session fixation, sicherheit, sicurezza, side channel, slither,
    snoop, snyk, someone else s, spoof, sqlmap, static iv, steal, stolen, stride, subdomain takeover, suplantar,
    supply chain, sécurité, tamper, tfsec, thief, timing attack, toctou, tricked, trivy, trufflehog, typosquat, umgehen,
    unauthenticated, unauthorized, unsanitized, unsicher, use after free, user enumeration, vazamento, weak cipher,
    web shell, without logging in, zap, атака, аудит, безопасность, взлом, злоумышленник, инъекция, обойти, подделать,
    посторонний, утечка, 공격, 보안, 악성, 악용, 우회, 웹쉘, 위조, 유출, 인젝션, 침해, 탈취, 평문, 하드코딩, 해킹, 허점,
    なりすまし, インジェクション, セキュリティ, 不正, 伪造, 安全, 审计, 悪用, 抜け道, 提权, 改ざん, 攻击, 攻撃, 明文,
    泄露, 注入, 漏洩, 監査, 硬编码, 绕过, 黑客
  weak: >-
    2fa, abuse, advisory, aes, anonymous, anyone, assess, cheat, compliance, confidential, contraseña, cookie,
    credentials, crypto, danger, dangerous, encryption, escalate, escape, exposed, findings, fraud, give away, guess,
    harden, hash, leak, md5, mfa, mots de passe, nasty, nonce, outsiders, password, passwort, pci, permission, pii,
    plaintext, private, privilege, reveal, review, riesgo, risco, risiko, risk, risque, safe, sanitize, scan, secret,
    secure, seguro, senha, sensitive, severity, signature, soc 2, somebody, someone, stranger, suspicious, threat,
    unsafe, untrusted, weak, weakness, доступ, пароль, 권한, 노출, 비밀번호, 위험, 점검, 진단, 危険, 密码, 密钥, 权限,
    権限, 診断, 风险
  regexes:
    - '\b(?:can|could) (?:some|any|an?other |one |a )\w{0,12} (?:\w{1,12} ){0,4}(?:other|another|else|without)\b'
  extensions: .sarif
  paths: audit, security, semgrep

devops-infra:
  strong: >-
    aks, alb, alertmanager, ami, ansible, argo cd, argocd, ausrollen, autoscale, autoscaling, aws, azure, azure devops,
    bad gateway, base image, bastion, bereitstellung, bgp, bicep, blue green, build agent, build pipeline, buildkite,
    caddy, calico, canary, cdk, ceph, cert manager, certbot, ci cd, ci pipeline, cicd, cilium, circleci, cloud bill,
    cloud console, cloud init, cloud run, cloudflare, cloudformation, cloudfront, cloudwatch, cname, configmap, consul,
    container image, containerd, containerize, contenedor, conteneur, continuous delivery, continuous integration,
    crashloopbackoff, crossplane, daemonset, data center, data centre, datadog, deploy, deployment, desplegar,
    despliega, despliegue, devops, digitalocean, disaster recovery, disk full, disk space, dns, docker, docker compose,
    dockerfile, domain name, downtime, déploiement, déployer, ebs, ec2, ecr, ecs, eks, elb, elk, envoy, etcd, failover,
    fargate, firewall, fluent bit, fluentd, flux, fluxcd, fly io, gcp, github actions, gitlab, gitlab ci, gitops, gke,
    go live, goes down, grafana, haproxy, health check, helm, helmfile, heroku, hetzner, high availability, hpa,
    hébergement, iac, imagepullbackoff, implantação, infra, infraestructura, infraestrutura, infrastructure, ingress,
    iptables, istio, jenkins, jenkinsfile, journalctl, k3s, k8s, karpenter, keda, kibana, kubeadm, kubectl, kubelet,
    kubernetes, kubespray, kustomize, let s encrypt, linkerd, linode, liveness, load balancer, logrotate, logstash,
    minikube, monitoramento, monitoreo, multi az, multi region, multi stage, nagios, nat gateway, netlify, new relic,
    nfs, nginx, nixos, node pool, nomad, observability, on call, oomkilled, openshift, openstack, opentelemetry,
    opentofu, packer, padlock, pagerduty, persistent volume, pm2, pod, podman, preview environment, prometheus, promql,
    promtail, provision, proxmox, pulumi, puppet, put online, pvc, rancher, rds, readiness probe, redeploy,
    release pipeline, reverse proxy, roll back, rollout, route53, saltstack, secrets manager, security group,
    self hosted, slo, spinnaker, splunk, spot instance, sre, ssl certificate, staging environment, statefulset,
    subdomain, subnet, systemctl, systemd, tailscale, teamcity, tekton, terraform, terragrunt, thanos, tls certificate,
    traefik, travis, ufw, uptime, vagrant, velero, vercel, vmware, vpc, vpn, vps, wireguard, zabbix, zertifikat, zfs,
    балансировщик, выкладка, деплой, докер, инфраструктура, кластер, кубернетес, мониторинг, откат, пайплайн, разверни,
    깃허브 액션, 도메인, 도커, 레지스트리, 로드 밸런서, 모니터링, 무중단, 방화벽, 배포, 앤서블, 오토 스케일, 인프라,
    젠킨스, 쿠버네티스, 클러스터, 테라폼, 파드, 헬름, インフラ, クラスタ, デプロイ, ロードバランサ, 上线, 冗長化,
    反向代理, 告警, 回滚, 域名, 扩容, 本番環境, 流水线, 灰度, 環境構築, 监控, 監視, 负载均衡, 运维, 部署, 镜像, 集群
  weak: >-
    alarm, alert, artifact, backup, bucket, capacity, cdn, certificado, certificate, ci, cloud, cluster, container, cpu,
    cron, debian, disk, domain, dominio, entorno, environment, gpu, host, hosting, https, iam, instance, internet, ip,
    lambda, linux, logs, machine, monitoring, network, nightly, node, nube, nuvem, online, outage, patching, pipeline,
    port, prod, producción, production, produção, promote, proxy, ram, reboot, region, registry, release, renew,
    replica, restart, restore, rollback, rotate, runner, s3, sauvegarde, scale, server, serveur, servidor, sicherung,
    spin up, ssh, ssl, staging, storage, tear down, tls, traffic, ubuntu, vault, vm, volume, www, бэкап, домен,
    контейнер, резервное, сервер, сертификат, 디스크, 백업, 빌드, 서버, 운영, 인증서, 장애, 접속, 컨테이너, 파이프라인,
    コンテナ, サーバー, バックアップ, 备份, 容器, 服务器, 本番, 环境, 环境变量, 環境, 硬盘, 磁盘, 証明書, 证书, 障害
  extensions: .bicep, .dockerfile, .hcl, .nix, .service, .tf, .tfvars
  paths: >-
    ansible, charts, deploy, docker compose, dockerfile, github workflows, gitlab ci, helm, infra, jenkinsfile, k8s,
    nginx, ops, terraform

research:
  decisive: >-
    ^research, annotated bibliography, avec sources, cite sources, cite your sources, com fontes, competitor analysis,
    con fuentes, credible sources, deep research, desk research, estado da arte, estado del arte, fact check,
    find papers, literature review, literature search, market research, mit quellen, official sources, primary sources,
    prior art, recent papers, related work, reliable sources, sourced, state of art, systematic review, with citations,
    with references, with sources, état de l art, обзор литературы, 문헌 조사, 선행 연구, 시장 조사, 자료 조사, 출처와,
    先行研究, 市場調査, 文献综述, 文献調査, 文献调研, 竞品分析
  strong: >-
    academic, analyst reports, artigos, artículos, arxiv, belege, bibliography, brevets, build vs buy, buy vs build,
    case law, case study, científicos, citation, cite, clinical trial, cochrane, competidores, competitive analysis,
    competitor, concorrentes, consensus, court, credible, debate, dig up, doi, due diligence, estudios, estudos,
    evidence, evidencia, filings, first hand accounts, fontes, fonti, footnoted, forschung, forschungsstand, fuentes,
    grants, has anyone, historical, independent benchmarks, industry reports, investiga, is it true,
    is there any evidence, journal, jurisdiction, landscape, legislation, levante, literatur, literatura, literature,
    littérature, look up, market share, market size, marktanalyse, meta analysis, news coverage, other companies,
    other countries, paper, patent, peer reviewed, pesquise, precedent, preprint, press coverage, pros and cons,
    published, pubmed, quellen, rct, read up, recherches, recherchiere, referencias, referências, regulation, reputable,
    research, researchers, ricerca, ruling, scholar, scholarly, scientific, search web, sources, statute, studien,
    studies, track down, web search, what is known, what s known, who coined, with links, études, исследование,
    исследуй, источники, конкуренты, литература, патенты, статьи, 경쟁사, 규제, 근거, 논문, 동향, 리서치, 문헌, 법령,
    사례, 시장 규모, 알아봐, 조사해, 참고 문헌, 출처, 특허, 판례, 학술, 专利, 事例, 出典, 出处, 動向, 引用, 文献, 来源,
    查一下, 根拠, 法规, 特許, 竞品, 競合, 综述, 調べて, 調査, 論文, 论文, 调研
  weak: >-
    adoption, alternatives, benchmarks, best practices, busca, cherche, claim, companies, compare, comparison,
    countries, currently, eu, europe, evaluate, expert, famous, find, find out, gather, gesetz, government, history,
    industry, invented, investigate, known, latest, law, legal, ley, licence, license, links, marché, market, markt,
    mercado, news, nowadays, official, options, origin, policy, pricing, providers, quote, recent, recommend,
    references, reports, reviews, rules, shortlist, since, summarise, summarize, survey, tax, timeline, trade offs,
    tradeoffs, trustworthy, universities, vendor, versus, vs, worldwide, закон, найди, обзор, рынок, ссылки, 기사, 링크,
    시장, 자료, 조사, 최신, 해외, 市场, 政策, 海外, 研究, 行业, 記事, 资料
  extensions: .bib, .ris
  paths: literature, papers, research

mobile:
  strong: >-
    aab, adb, admob, airplane mode, alamofire, android, androidmanifest, anr, apk, aplicación móvil, aplicativo, apns,
    app clip, app icon, app intents, app móvil, app review, app store, app tracking, appdelegate, apple watch, appli,
    application ios, application mobile, arkit, auto layout, autolayout, avfoundation, back gesture,
    background location, baseline profile, biometric, bloc, both platforms, both stores, bottom sheet,
    broadcast receiver, camera roll, camerax, capacitor, carplay, cloudkit, cocoapods, coil, composable,
    compose multiplatform, cordova, core data, core location, corebluetooth, crashlytics, dagger, dart, datastore,
    deep link, dynamic island, dynamic type, eas, edge to edge, entitlements, exoplayer, expect actual, expo, face id,
    fastlane, fcm, flatlist, flutter, foldable, foreground service, geofence, getx, glide, go router, google play,
    handset, haptic, healthkit, hermes, hilt, home screen, huawei, in app purchase, info plist, ionic, ios, ipa, ipad,
    ipados, iphone, jetpack, jetpack compose, jetpack navigation, keychain, kmm, kmp, koin, kotlin multiplatform,
    launchedeffect, lazycolumn, leakcanary, live activity, livedata, lock screen, logcat, mapkit, material you, maui,
    media3, metro, minsdk, mobile app, native app, nativescript, navhost, navigationstack, ndk, objective c, okhttp,
    oncreate, ondestroyview, phone app, photo picker, pixel phone, platform channel, play console, play store,
    privacy manifest, proguard, provisioning profile, pubspec, pull to refresh, push notification, r8, react native,
    reanimated, recompose, recomposition, recyclerview, renderflex, retrofit, revenuecat, riverpod, room database,
    room migration, rxswift, safe area, samsung, share sheet, sharedpreferences, siri, smartphone, smartwatch, snapkit,
    sperrbildschirm, splash screen, spm, sqldelight, stateflow, statefulwidget, status bar, storekit, swift, swiftdata,
    swiftui, tab bar, talkback, targetsdk, tca, testflight, touch id, tuist, uicollectionview, uikit, uitableview,
    uitableviewcell, uiview, universal link, view controller, viewcontroller, viewdidload, viewmodel, visionos,
    voiceover, watchos, wear os, webview, widgetkit, workmanager, xamarin, xcframework, xcode, xcodebuild, xiaomi,
    айфон, андроид, мобильное приложение, пуш, смартфон, 딥링크, 리액트 네이티브, 스위프트, 아이패드, 아이폰,
    안드로이드, 앱, 위젯, 인앱, 잠금 화면, 컴포즈, 코어 데이터, 코틀린, 푸시, 플러터, 플레이 스토어, アプリ,
    アンドロイド, ウィジェット, プッシュ通知, 上架, 内购, 原生, 安卓, 実機, 小程序, 应用商店, 苹果, 課金, 鸿蒙
  weak: >-
    activity, app, apple, barcode, battery, ble, bluetooth, camera, celular, cold start, compose, cámara, device,
    emulator, fragment, gesture, gps, gradle, handy, kamera, kotlin, launch, location, long press, mobile, móvil,
    native, nfc, notch, notificación, notification, notificação, offline, orientation, phone, pinch, portrait, rotate,
    scanner, screen, simulator, swipe, tablet, tap, telefone, teléfono, téléphone, uninstall, vibrate, watch, камера,
    приложение, телефон, 모바일, 카메라, 폰에, 핸드폰, 휴대폰, カメラ, スマホ, 手机, 推送, 相机, 端末, 蓝牙
  extensions: .dart, .entitlements, .gradle, .kt, .pbxproj, .plist, .storyboard, .swift, .xcodeproj, .xib
  paths: android, androidmain, app src main, commonmain, ios, iosmain, mobile, podfile, pubspec

docs-writing:
  decisive: >-
    ^document, ^proofread, api docs, api documentation, api reference, changelog, contributing guide, copyedit,
    decision record, design doc, doc comments, docstring, documenta, documente, dokumentiere, getting started, godoc,
    guía de usuario, installation guide, installation instructions, javadoc, jsdoc, kdoc, manual de usuario,
    migration guide, model card, onboarding guide, proofread, quickstart, readme, reference docs, release notes,
    runbook, rustdoc, setup guide, style guide, troubleshooting guide, tsdoc, update docs, upgrade guide, user guide,
    user manual, write docs, write documentation, write guide, write readme, write tutorial, задокументируй, 기술 문서,
    릴리스 노트, 릴리즈 노트, 문서화, 사용 설명서, 회고록, リリースノート, 使用说明, 取扱説明書, 技术文档, 接口文档,
    更新日志
  strong: >-
    adr, advisory text, anleitung, architecture overview, asciidoc, blog post, cheat sheet, code comments, concise,
    diataxis, docs, docs site, documentación, documentation, documentazione, documentação, documented, docusaurus,
    dokumentation, doxygen, explainer, explanation, faq, gitbook, glosario, glossaire, glossar, glossary, glossário,
    grammar, guia, guida, guide, guía, handbook, handbuch, handout, handover, help article, help center, help page,
    help text, how to article, how to guide, incident report, inline comments, instrucciones, instruções, jargon,
    knowledge base article, korrekturlesen, man page, manuale, mdbook, mintlify, mkdocs, mode d emploi, non technical,
    notice, one pager, passive voice, perguntas frequentes, plain english, plain language, post mortem, postmortem, prd,
    preguntas frecuentes, primer, prose, readability, readthedocs, redacta, redija, redoc, reference page, relis,
    rephrase, restructuredtext, reword, rfc, rédige, sop, spelling, sphinx, step by step instructions,
    table of contents, technical article, technical writing, terminology, tutorial, tutoriel, typedoc, undocumented,
    user facing, vale, vitepress, walkthrough, whitepaper, wiki, wording, wordy, write up, writeup, вики, вычитай, гайд,
    глоссарий, документация, инструкция, руководство, справка, 가이드, 공지문, 교정, 다듬어, 리드미, 맞춤법, 매뉴얼,
    사용법, 설명서, 안내문, 안내서, 용어집, 위키, 인수인계, 초안, 튜토리얼, ガイド, チュートリアル, ドキュメント,
    マニュアル, 仕様書, 常见问题, 手册, 手順書, 指南, 撰写, 教程, 文档, 术语, 校对, 校正, 润色, 用語集, 解説, 設計書,
    说明书
  weak: >-
    announcement, article, audience, beginner, beschreibe, chapter, clearer, confluence, contributing, describe,
    description, diagram, doc, document, draft, erkläre, examples, explain, explica, explique, instructions, intro,
    introduction, manual, markdown, mention, newcomer, newcomers, notes, onboarding, outdated, outline, overview,
    paragraph, polish, readable, reader, rewrite, section, sentence, shorter, step by step, steps, summary, teach, tone,
    traduce, traduis, translate, troubleshooting, typo, words, write, writing, written, übersetze, описание, опиши,
    статья, 문서, 문장, 번역, 설명, 써줘, 작성, 정리, 주석, 手順, 整理, 文章, 翻訳, 翻译, 説明, 说明
  regexes:
    - '\b(?:write|draft|update|rewrite) (?:[\w-]{1,20} ){0,4}(?:docs|documentation|guide|tutorial|manual)\b'
  extensions: .adoc, .md, .mdx, .rst, .tex
  paths: adr, changelog, contributing, doc, docs, guides, readme, wiki

qa-testing:
  decisive: >-
    acceptance test, add tests, api test, automated tests, branch coverage, broken tests, cas de test, casos de prueba,
    casos de teste, characterization test, code coverage, component test, contract test, e2e, end to end test,
    exploratory testing, failing test, fix tests, flaky, fuzz test, integration test, integrationstests, lasttest,
    load test, missing tests, mutation testing, property based, pruebas unitarias, regression test, regressionstests,
    run tests, smoke test, snapshot test, stress test, table driven, test automation, test case, test coverage,
    test failure, test plan, test suite, test unitari, testes unitários, tests fail, tests unitaires, ui test,
    unit test, unittests, write tests, автотесты, напиши тесты, тест кейсы, юнит тесты, 단위 테스트, 부하 테스트,
    테스트 자동화, 테스트 작성, 테스트 케이스, 테스트 코드, 통합 테스트, 회귀 테스트, テストケース, テストコード,
    ユニットテスト, 单元测试, 单测, 単体テスト, 压测, 回归测试, 测试用例, 結合テスト, 自动化测试, 自動テスト,
    負荷テスト, 集成测试
  strong: >-
    afl, allure, appium, artillery, assert, assertion, assertionerror, assertj, automated checks, automatic checks,
    bats, bdd, beforeeach, behave, boundary values, bug bash, capybara, catch2, chai, cobertura, cocotb, codecov,
    conftest, couverture, coverage, cucumber, cypress, detox, enzyme, espresso, expected results, exunit, factory bot,
    fast check, fixture, flake, flakiness, fuzz, gatling, gherkin, ginkgo, gomock, googletest, gtest,
    hypothesis property, istanbul, jacoco, jasmine, jest, jmeter, jqwik, junit, k6, karate, karma, kotest, lcov,
    libfuzzer, locust, maestro, minitest, mocha, mock, mockito, mockk, monkeypatch, moq, msw, mutants, mutmut, newman,
    ngrinder, nightwatch, nock, nox, nunit, pact, page object, pairwise, parametrize, pester, phpunit, pitest,
    playwright, postman, proptest, prueba, pruebas, pytest, qa, quickcheck, rest assured, robolectric, robot framework,
    rspec, scalatest, schemathesis, selenium, sinon, specflow, spock, stryker, supertest, tdd, teardown, test,
    testabdeckung, testbench, testcafe, testcontainers, teste, testen, tester, testes, testfälle, testify,
    testing library, testng, testrail, tobe, toequal, tox, uat, unittest, untested, uvm, vcr, verificações, vitest,
    vérifications, webdriver, webdriverio, wiremock, xctest, xcuitest, xunit, моки, покрытие, протестируй, тест,
    тестами, 기대 결과, 단언, 모킹, 커버리지, 테스트, カバレッジ, テスト, モック, 断言, 测试, 用例, 覆盖率, 試験
  weak: >-
    acceptance, behavior, behaviour, boundary, cases, catch, check, checks, combinations, confirm, cover, deterministic,
    edge cases, expected, fail, fake, green, happy path, intermittent, odd inputs, pass, pretend, prove, quarantine,
    randomly, regression, reproduce, rerun, scenario, skipped, sometimes, spec, stub, suite, verify, проверки, сценарии,
    검사, 검증, 시나리오, 통과, 検証, 边界
  regexes:
    - '\b(?:write|add|create|generate) (?:[\w-]{1,20} ){1,3}(?:tests|specs)\b'
  paths: conftest, cypress, e2e, jest config, playwright config, spec, test, tests, vitest config

grok-harness:
  decisive: chatxai, grok, grok2, grok3, grok4, supergrok, x ai, xai, грок, 그락, 그록, グロック
  strong: >-
    built into x, deepsearch, elon, grokipedia, live search, musk, search parameters, twitter s ai, x search, 머스크,
    イーロン, 马斯克
  paths: grok, xai

ai-agent-ops:
  decisive: >-
    agent eval, agent framework, agent harness, agent loop, agent memory, build agent that, coding agent, llm as judge,
    llm eval, mcp server, 멀티 에이전트, マルチエージェント, 多智能体
  strong: >-
    a2a, adk, ag2, agent, agente, agenten, agentic, agno, ai agent, ai assistant, ai helper, alucina, anthropic, arize,
    asistente, assistant, assistente, autogen, bedrock, braintrust, browser use, chain of thought, chat bot, chatbot,
    chatgpt, cheaper model, chroma, chunking, claude, claude code, computer use, context compaction, context window,
    crewai, deepeval, deepseek, digital helper, dspy, eval, evals, faiss, faithfulness, few shot, function calling,
    gaia, gemini, golden set, gpt, graphrag, groundedness, guardrail, hallucinate, hallucination, haystack, helicone,
    human approval, human in loop, inspect ai, jailbreak, langchain, langfuse, langgraph, langsmith, language model,
    letta, litellm, llamaindex, llm, llm judge, long term memory, makes things up, making things up, mastra, mcp, mem0,
    mistral, model context protocol, model graded, modelo de lenguaje, multi agent, multi turn, ollama, openai,
    openrouter, pgvector, pinecone, prompt, prompt caching, prompt engineering, promptfoo, pydantic ai, qdrant, qwen,
    rag, ragas, react agent, react loop, rerank, reranker, retrieval augmented, rlhf, semantic kernel, semantic search,
    small model, smolagents, sonnet, sprachmodell, structured output, subagent, support bot, swe bench, system message,
    system prompt, tau bench, token budget, token usage, tool call, tool description, tool schema, tool use, trulens,
    vector database, vector store, vllm, voice bot, weaviate, webarena, агент, ассистент, галлюцинации, нейросеть,
    промпт, чат бот, языковая модель, 가드레일, 도구 호출, 랭체인, 상담봇, 어시스턴트, 에이전트, 임베딩, 챗봇, 프롬프트,
    환각, アシスタント, エージェント, チャットボット, ハルシネーション, プロンプト, ボット, 助手, 向量, 多轮, 大模型,
    工具调用, 幻觉, 提示词, 智能体, 生成ai, 知识库, 重排, 问答
  weak: >-
    ai, answers, antworten, autonomous, bot, chat, chunk, clarifying, codex, context, conversation, copilot, delegate,
    embedding, escalate, fine tune, forgets, grade, grader, handoff, harness, helper, human, ia, judge, ki,
    knowledge base, llama, memory, orchestrator, persona, planner, question, reasoning, refuse, reply, respond,
    respostas, respuestas, retrieval, rubric, réponses, skill, specialist, supervisor, temperature, thumbs, token, tool,
    trajectory, transcript, бот, ии, ответы, 답변, 대화, 평가, 会話, 回答, 对话, 评测
  paths: agent, agents, evals, mcp, prompts, rag, skills

# Beside the work that belongs nowhere else, these hold the other meanings of the words above.
general:
  strong: >-
    algorithm, algoritmo, arduino, argparse, awk, big o, binary search, binary tree, birthday, bisect, borrow checker,
    cherry pick, clone repo, clone repository, cover letter, detached head, dijkstra, dinner, dotfiles,
    dynamic programming, early returns, emacs, esp32, ffmpeg, fibonacci, firmware, git clone, gitattributes, gitignore,
    godot, haiku, hash map, homework, imagemagick, interpreter, itinerary, joke, landlord, leetcode, lexer, linked list,
    linker, lru cache, merge conflict, minimax, neovim, palindrome, poem, powershell, pygame, quicksort, rebase, recipe,
    recursion, reflog, riddle, sed, segfault, segmentation fault, squash, stash, submodule, sudoku, tic tac toe, tmux,
    type hints, undefined reference, unity, unused imports, vacation, vba, vim, wedding, workout, zsh, алгоритм, ветка,
    коммит, регулярка, 리베이스, 변수명, 브랜치, 알고리즘, 정규식, 커밋, アルゴリズム, コミット, ブランチ, 正则,
    正規表現, 算法, 递归
  weak: >-
    advice, array, bash, bash prompt, blood test, branch, bump, calculator, can grok, cargo, carpeta, chess, class,
    clean up, cleanup, cli, cmake, cobol, command line, command prompt, commit, compile, compiler, convert, coworker,
    dead code, dependency, directory, dossier, driving test, duplicate files, encoding, enum, eslint, estate agent,
    files, flag, folder, fonction, formatter, fortran, función, function, funktion, função, game, generics, git,
    grok filter, grok pattern, haskell, hello, java, jeu, jogo, juego, laptop, letter, lifetime, lint, logstash grok,
    loop, lua, makefile, memory leak, music, mutex, npm, ordner, parser, pasta, pdf, perl, pip, poetry, pointer,
    prettier config, printer, puzzle, python, refactor, regex, rename, rename files, rust, script, shell prompt,
    simplify, snake, social security, song, sort, spiel, ssh agent, story, string, struct, support agent, t grok,
    taylor swift, terminal, thanks, thread, to grok, todo, travel agent, trip, unicode, upgrade, user agent, variable,
    visual basic, visual studio, weekend, xml, yaml, zip, zsh prompt, игра, папка, скрипт, функция, 게임, 리팩토링,
    스크립트, 폴더, 함수, ゲーム, フォルダ, リファクタ, 函数, 文件夹, 游戏, 脚本, 重构, 関数
