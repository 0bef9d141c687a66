const BUILD = {"version":"2f2dc2268ece","files":["app.webmanifest","assets/AnalysisPage-94cFforg.css","assets/AnalysisPage-BVK8-H4Z.js","assets/Backup-CiKTitX4.js","assets/CompetitionPage-BvxUCQg_.js","assets/CompetitionPage-DhNCSTNo.css","assets/Competitions-G207o_gF.js","assets/FriendPage-DThOxkcH.js","assets/Games-BbwWNEEe.js","assets/Learn-DnWLXWe_.js","assets/Learn-v2sF8gZg.css","assets/Menu-C6DzB2-w.js","assets/OnlinePage-B41vn-SV.css","assets/OnlinePage-D9FZ-SQJ.js","assets/PlayLink-BfAqalKW.js","assets/Progress-DSZBKvBx.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-BL6tZXj4.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-BEdBQ2ws.css","assets/ReviewPage-CS7ViKX_.js","assets/Rules-BydLvcd2.css","assets/Rules-DQy8tA1k.js","assets/Solved-D0Oe-M8l.css","assets/Solved-vMyKHmaQ.js","assets/Studies-BCw7Kwqq.js","assets/TrainPage-D9F-OALZ.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-5alor9Bj.js","assets/endodoi-BX01XjfF.ayon","assets/engine-DeEMkqIN.wasm","assets/engine-simd-BZypy_aX.wasm","assets/index-CnZrQXcM.css","assets/index-DDYc_DiV.js","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-B-pKFX5R.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-D69xnhPz.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/repertoire-U350YCrW.js","assets/rules-CuAwiP1R.wasm","assets/shared-DliHX5fk.js","assets/shared-Vqx6DYSQ.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-BRe3mnOf.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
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

