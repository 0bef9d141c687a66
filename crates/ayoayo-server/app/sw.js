const BUILD = {"version":"392b8826f341","files":["app.webmanifest","assets/AnalysisPage-94cFforg.css","assets/AnalysisPage-Di6AmE26.js","assets/Backup-BPw4Wu-4.js","assets/CompetitionPage-Cx_DYlB2.js","assets/CompetitionPage-DhNCSTNo.css","assets/Competitions-FdgYQCA4.js","assets/FriendPage-DfNDDDQu.js","assets/Games-DIqosKIv.js","assets/Learn-BVLAMZLG.js","assets/Learn-v2sF8gZg.css","assets/Menu-02K1eJaH.js","assets/OnlinePage-B41vn-SV.css","assets/OnlinePage-DcItBlxd.js","assets/PlayLink-d9Efn3P1.js","assets/Progress-DxOsfNH5.css","assets/Progress-L2u4gmKh.js","assets/PuzzlesPage-BY6IZ-en.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-BEdBQ2ws.css","assets/ReviewPage-Bpn-a40N.js","assets/Rules-BydLvcd2.css","assets/Rules-eextJrud.js","assets/Solved-D0Oe-M8l.css","assets/Solved-DYGdjwmk.js","assets/Studies-BlkTDJhC.js","assets/TrainPage-BVuMSySy.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-DmMVlUuM.js","assets/endodoi-BX01XjfF.ayon","assets/engine-BTrMFGB1.wasm","assets/engine-simd-CZVm69Ea.wasm","assets/index-CHNlVppn.js","assets/index-CnZrQXcM.css","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-DC44fody.css","assets/later-DEkXFnLl.js","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-H5-mLxH1.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/repertoire-U350YCrW.js","assets/rules-DEymtdvs.wasm","assets/shared-DP1vjOvD.js","assets/shared-Vqx6DYSQ.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-BRe3mnOf.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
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

