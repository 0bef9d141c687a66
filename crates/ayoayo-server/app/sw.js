const BUILD = {"version":"4494538902f2","files":["app.webmanifest","assets/AnalysisPage-BLy-_5RT.js","assets/AnalysisPage-CAygKtej.css","assets/Backup-CGfPjG8J.js","assets/CompetitionPage-B9K512Il.css","assets/CompetitionPage-Bn1tqZ9S.js","assets/Competitions-D8xbF75l.js","assets/FriendPage-Co7Tj4QP.js","assets/Games-BxDPbZNx.js","assets/LanguageDialog-Cwfsl3V7.js","assets/Learn-DF1enVLL.js","assets/Learn-v2sF8gZg.css","assets/Menu-mYtkRtzu.js","assets/OnlinePage-B41vn-SV.css","assets/OnlinePage-mQLkbK99.js","assets/PlayLink-OhD6mgQe.js","assets/Progress-BJ_uy8AW.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-6lkz65so.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-DdRULgng.css","assets/ReviewPage-wJMtdRrT.js","assets/Rules-BydLvcd2.css","assets/Rules-Da8unHxx.js","assets/Solved-BECB4aMJ.js","assets/Solved-D0Oe-M8l.css","assets/Studies-CzM1ygkk.js","assets/TrainPage-DSGkqL7y.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-DZ7efJ5D.js","assets/endodoi-BX01XjfF.ayon","assets/engine-DxuIh-JC.wasm","assets/engine-simd-DyXAFuQ5.wasm","assets/index-BWar2Qe4.js","assets/index-CWIQfs-k.css","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/language-fr-BqqTi31r.js","assets/language-yo-C_EnWikq.js","assets/later-B1a6LFCZ.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-CK2ffTgN.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/repertoire-U350YCrW.js","assets/rules-K_yG9K-j.wasm","assets/shared-CAJ49p0q.css","assets/shared-nQmuLBP8.js","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-BRe3mnOf.js","check-browser.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
/** The page names the build of the engine that this browser runs. If it named none, both are kept. */
function isUnusedEngine(file) {
	const used = new URL(self.location.href).searchParams.get("engine");
	if (!used || !/engine-.*\.wasm$/.test(file)) return false;
	return used !== (file.includes("engine-simd") ? "simd" : "plain");
}
/** Undefined for any file but a translation. */
function languageOf(file) {
	return /assets\/language-([a-z]+)-/.exec(file)?.[1];
}
async function cacheFiles(files) {
	const cache = await caches.open(cacheName);
	await cache.addAll(files.map((file) => new Request(addressOf(file), { cache: "no-cache" })));
}
/** Those that this version or an older one has kept. */
async function keptLanguages() {
	const languages = new Set();
	for (const name of await caches.keys()) {
		if (!name.startsWith(cachePrefix)) continue;
		const cache = await caches.open(name);
		for (const { url } of await cache.keys()) {
			const language = languageOf(url);
			if (language) languages.add(language);
		}
	}
	return languages;
}
async function cacheApp() {
	const languages = await keptLanguages();
	const isUsed = (file) => {
		const language = languageOf(file);
		return language ? languages.has(language) : !isUnusedEngine(file);
	};
	await cacheFiles(BUILD.files.filter(isUsed));
}
async function cacheLanguage(language) {
	const file = BUILD.files.find((candidate) => languageOf(candidate) === language);
	if (file && !await caches.match(file, {
		cacheName,
		ignoreVary: true
	})) await cacheFiles([file]);
}
async function replaceOlderVersions() {
	for (const name of await caches.keys()) {
		if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
	}
	await self.clients.claim();
}
async function cachedOrFetched(file, request) {
	const cached = await caches.match(addressOf(file), {
		cacheName,
		ignoreVary: true
	});
	return cached ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
self.addEventListener("message", (event) => {
	const message = event.data;
	// A new version waits until the player asks for it.
	if (message === "take over") self.skipWaiting();
	else event.waitUntil(cacheLanguage(message.language));
});
/** A notification carries its game's address, which an open page then goes to. */
async function showGameOf(notification) {
	notification.close();
	const [page] = await self.clients.matchAll({ type: "window" });
	if (!page) {
		await self.clients.openWindow(`./${notification.data}`);
		return;
	}
	page.postMessage(notification.data);
	await page.focus();
}
self.addEventListener("notificationclick", (event) => event.waitUntil(showGameOf(event.notification)));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

