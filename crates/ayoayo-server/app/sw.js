const BUILD = {"version":"987bf0826820","files":["app.webmanifest","assets/AnalysisPage-Cit4N5uI.css","assets/AnalysisPage-D19RdJ9T.js","assets/Backup-G6k9m3JP.js","assets/Games-TUBL3rno.js","assets/Learn-C09wAgLx.js","assets/Learn-v2sF8gZg.css","assets/Menu-Bm30ArxV.js","assets/NewOnlineGame-UjD6tvDL.css","assets/NewOnlineGame-zINoE6nz.js","assets/OnlinePage-CGb_0rwM.css","assets/OnlinePage-DpmPwaYY.js","assets/PlayLink-7CU1GF5F.js","assets/Progress-CrtejH9P.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-D-ZTA2Ra.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-DHWv-h_5.css","assets/ReviewPage-bc4CCzZu.js","assets/Rules-BydLvcd2.css","assets/Rules-C6zKDN2k.js","assets/Studies-BrOkCWVW.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-sender-Dh_nZa33.js","assets/endodoi-BX01XjfF.ayon","assets/engine-D_Dp1CE0.wasm","assets/engine-simd-B44egBMF.wasm","assets/index-D6jb_jrD.css","assets/index-DESAWLA3.js","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-CaPE5lEx.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-CIwcWw1J.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-BDY5GwfC.wasm","assets/shared-C4fV4yBG.css","assets/shared-CRzurQMm.js","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-CNGhVoeM.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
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
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

