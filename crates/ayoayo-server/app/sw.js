const BUILD = {"version":"d1deb3b2f0e7","files":["app.webmanifest","assets/AnalysisPage-94cFforg.css","assets/AnalysisPage-BskU8oEG.js","assets/Backup-TdnS3riV.js","assets/CompetitionPage-DhNCSTNo.css","assets/CompetitionPage-io2RutWM.js","assets/Competitions-DyBipOXx.js","assets/FriendPage-C5AwQk2p.js","assets/Games-C9z5b8x4.js","assets/Learn-DZTgHHbM.js","assets/Learn-v2sF8gZg.css","assets/Menu-CmDkwFCn.js","assets/OnlinePage-B41vn-SV.css","assets/OnlinePage-VU_O89qx.js","assets/PlayLink-BFQY_3ze.js","assets/Progress-Cj6J2Acv.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-fZmwCL13.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-BEdBQ2ws.css","assets/ReviewPage-OrwTimU2.js","assets/Rules-BydLvcd2.css","assets/Rules-CgK1HcXS.js","assets/Solved-5tLxzNtq.css","assets/Solved-B8kbM66e.js","assets/Studies-C9B2MkFB.js","assets/TrainPage-DZMEqv2Q.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-BTjgahtl.js","assets/endodoi-BX01XjfF.ayon","assets/engine-BeyzLf0m.wasm","assets/engine-simd-DiDpwkoo.wasm","assets/index-ClcCJ6HV.js","assets/index-CnZrQXcM.css","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-DC44fody.css","assets/later-DV9GHS2c.js","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-BF6wMnsL.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/repertoire-U350YCrW.js","assets/rules-CuAwiP1R.wasm","assets/shared-Dv8vwpi-.css","assets/shared-DxX3W2i-.js","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-BRe3mnOf.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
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
async function cacheApp() {
	const requests = BUILD.files.filter((file) => !isUnusedEngine(file)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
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
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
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

