const BUILD = {"version":"48c8e15b0c14","files":["app.webmanifest","assets/AnalysisPage-CAygKtej.css","assets/AnalysisPage-CYAUQvcZ.js","assets/Backup-DkRdn2Z1.js","assets/CompetitionPage-B9K512Il.css","assets/CompetitionPage-JKCXqEcL.js","assets/Competitions-DnumqEH9.js","assets/FriendPage-xVzfGxKz.js","assets/Games-CBKOgQ7x.js","assets/LanguageDialog-BuzOu_qN.js","assets/Learn-BWqnEhCg.js","assets/Learn-v2sF8gZg.css","assets/Menu-Dkl9ndYr.js","assets/OnlinePage-B41vn-SV.css","assets/OnlinePage-DKKGKF1E.js","assets/PlayLink-DUyQ5bqc.js","assets/Progress-CZHbXXsL.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-Df4N6LfO.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-C_TVimzy.js","assets/ReviewPage-GN6630_k.css","assets/Rules-BydLvcd2.css","assets/Rules-CD01AaGz.js","assets/Solved-D0Oe-M8l.css","assets/Solved-DApHKS3u.js","assets/Studies-DmppAE1p.js","assets/TrainPage-CV_o5gTo.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-CbmV3hAm.js","assets/endodoi-BX01XjfF.ayon","assets/engine-CB9hHP68.wasm","assets/engine-simd-MCmt5BTI.wasm","assets/index-BrRnF5aX.css","assets/index-BtxTyXdP.js","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/language-fr-D_rQELw9.js","assets/language-yo-WBypi9Zk.js","assets/later-BNpfWpX5.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-ByYdFPoI.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/repertoire-U350YCrW.js","assets/rules-K_yG9K-j.wasm","assets/shared-B5_zjxg-.js","assets/shared-CAJ49p0q.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-BRe3mnOf.js","check-browser.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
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

